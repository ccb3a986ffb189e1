// The crabs' movement in the maze.
#pragma once

#include "motion.h"

/// Just above the house's door.
#define DOORSTEP_TILE TILE_AT(13, 14)
#define DOORSTEP_POSITION PAIR(PIXEL_V(14), MIDDLE_H)

/// Turns a ghost at once, and makes that its next direction too.
void face(u8 ghost, Direction direction);
void set_next_direction(u8 ghost, Direction direction);

/// One half-frame for the ghosts that roam.
void move_ghosts(void);

/// One pixel along the maze, whatever the ghost's speed.
void step_eyes(u8 ghost);
