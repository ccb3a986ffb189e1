// The den: waiting in it, leaving it, and coming back to it as a bubble.
#pragma once

void place_ghosts(void);

/// These two run once a half-frame.
void move_eyes(void);
void release_due_ghosts(void);

/// These two run once a frame.
void move_house_ghosts(void);
void tick_no_dot_timer(void);

void count_dot_for_house(void);
