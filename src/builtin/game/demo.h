// The player of the demo game.
#pragma once

/// Sets `stick`. Once a frame.
void aim_demo_pacman(void);
