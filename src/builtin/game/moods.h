// What the ghosts are up to: scatter and chase, fright, and Blinky's hurry near the end of a level.
#pragma once

/// Once a frame.
void tick_phase_timer(void);

void start_fright(void);

/// These two run once a half-frame.
void tick_fright_timer(void);
void update_elroy(void);
