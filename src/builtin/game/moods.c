#include "moods.h"

#include "maze.h"
#include "ram.h"

#define LAST_PHASE COUNT_OF(phase_ends)

static void reverse_ghosts(void) {
    for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
        ghost_reverse[ghost] = true;
    }
}

static void switch_phase(void) {
    ++phase_index;
    reverse_ghosts();
}

void tick_phase_timer(void) {
    if (!energizer_active && phase_index != LAST_PHASE && ++phase_timer == phase_ends[phase_index]) {
        switch_phase();
    }
}

void start_fright(void) {
    energizer_active = true;
    fright_timer = fright_length;
    ghosts_eaten = 0;
    for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
        ghost_blue[ghost] = true;
    }
    reverse_ghosts();
}

static void end_fright(void) {
    energizer_active = false;
    fright_timer = 0;
    ghosts_eaten = 0;
    for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
        if (ghost_eyes_state[ghost] == EYES_NONE) {
            ghost_blue[ghost] = false;
        }
    }
}

void tick_fright_timer(void) {
    if (!energizer_active) {
        return;
    }
    const bool any_blue = ghost_blue[BLINKY] || ghost_blue[PINKY] || ghost_blue[INKY] || ghost_blue[CLYDE];
    if (!any_blue || --fright_timer == 0) {
        end_fright();
    }
}

void update_elroy(void) {
    const u8 dots_left = DOTS_PER_LEVEL - dots_eaten;
    if (dots_left <= elroy_1_dots && ghost_house_state[CLYDE] != HOUSE_WAITING &&
        ghost_house_state[BLINKY] == HOUSE_LEFT && ghost_eyes_state[BLINKY] == EYES_NONE) {
        elroy_1 = true;
        elroy_2 = dots_left <= elroy_2_dots;
    }
}
