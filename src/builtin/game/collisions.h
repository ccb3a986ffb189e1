// Meetings of pacman and a ghost, and the pauses that follow them.
#pragma once

#include "types.h"

// death_state counts from 1 to the last. The ghosts leave the screen at DEATH_ALONE.
#define DEATH_ALONE 5
#define DEATH_LAST 0x10

/// Once a half-frame, before anything moves. A hit sets hit_ghost.
void check_collisions(void);

/// Once a frame while hit_ghost is set. Returns true when a death has run its course.
bool tick_hit_pause(void);
