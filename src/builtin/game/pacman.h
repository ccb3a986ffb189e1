// The fish.
#pragma once

#include "types.h"

#define STICK_CENTRED 4

/// A Direction or STICK_CENTRED: what the player, or the demo, asks for.
extern u8 stick;

void read_stick(void);
void place_pacman(void);

/// One half-frame.
void move_pacman(void);
