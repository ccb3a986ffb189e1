// What start.s offers to C.
#pragma once

#include "types.h"

/// Starts the program again, as at power-on.
void reset(void);

/// The first four tasks are the ghosts' own numbers. The order is that of task_table in start.s.
enum { TASK_AIM_BLUE_GHOST = 4 };

/// Has the main loop run a task once the VBLANK handler has returned.
void queue_task(u8 task, u8 argument);
