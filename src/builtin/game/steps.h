// Long jobs are done a piece in each frame, so that no frame overruns. They share one counter.
#pragma once

#include "types.h"

/// Frames since the current step began.
extern u16 step_frames;

/// Counts a frame. At the last of `frames` it starts the count again and returns true.
bool step_lasted(u16 frames);

/// Does the next two of the screen's columns, and returns true after the last.
bool sweep(void (*do_column)(u8 column));
