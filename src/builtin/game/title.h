// The title screen.
#pragma once

#include "types.h"

/// Draws the next piece of it on an empty screen, and returns true after the last.
bool draw_title(void);

/// Once a frame while it shows.
void animate_title(void);
