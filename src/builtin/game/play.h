// A life in the maze, frame by frame.
#pragma once

#include "types.h"

typedef enum { STILL_PLAYING, LIFE_LOST, LEVEL_CLEARED } Outcome;

/// Zeroes 4d00-4dff, which also takes every actor off the screen.
void clear_life_state(void);

/// Sets the level's rules and puts everyone in place.
void begin_life(void);

/// One frame, steered by `stick`.
Outcome play_frame(void);
