// The prize that appears below the den twice in each level.
#pragma once

#include "types.h"

typedef struct {
    u8 colour;
    u16 points;  // BCD
} Treasure;

/// In the order of their sprites.
extern const Treasure treasures[];

/// This level's index into `treasures`.
u8 treasure_kind(void);

/// After each dot.
void maybe_show_treasure(void);

/// Once a frame while there is one.
void update_treasure(void);
