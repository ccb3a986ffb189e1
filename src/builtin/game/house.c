#include "house.h"

#include "ghosts.h"

// SDCC warns when it drops a branch of an inlined function, which here is the purpose of inlining.
#pragma disable_warning 110
#pragma disable_warning 126

// Waiting ghosts bob between the ceiling and the floor.
#define CEILING_V 0x78
#define FLOOR_V 0x80
#define INKY_BERTH_H 0x90
#define CLYDE_BERTH_H 0x70

// After a death the ghosts share one dot counter.
#define SHARED_DOTS_FOR_PINKY 7
#define SHARED_DOTS_FOR_INKY 17
#define SHARED_DOTS_END 32

#define DOT_COUNTER(ghost) house_dot_counters[(ghost) - PINKY]
#define DOT_LIMIT(ghost) house_dot_limits[(ghost) - PINKY]

static const u8 berth_h[GHOSTS] = {MIDDLE_H, MIDDLE_H, INKY_BERTH_H, CLYDE_BERTH_H};

static void take_berth(u8 ghost, Direction direction) {
    ghost_house_state[ghost] = HOUSE_WAITING;
    ghost_look_ahead[ghost].word = ghost_tile[ghost].word =
        position_to_tile(PAIR(PIXEL_V(17), berth_h[ghost]));
    face(ghost, direction);
}

static void come_out(u8 ghost) {
    ghost_house_state[ghost] = HOUSE_LEFT;
    ghost_look_ahead[ghost].word = DOORSTEP_TILE;
    face(ghost, LEFT);
}

void place_ghosts(void) {
    ghost_position[BLINKY].word = DOORSTEP_POSITION;
    ghost_tile[BLINKY].word = DOORSTEP_TILE;
    come_out(BLINKY);
    for (u8 ghost = PINKY; ghost < GHOSTS; ++ghost) {
        ghost_position[ghost].word = PAIR(PIXEL_V(17), berth_h[ghost]);
        take_berth(ghost, ghost == PINKY ? DOWN : UP);
    }
}

/// Moves one pixel, with no regard for the maze, and returns the new position.
static u16 drift(u8 ghost, Direction direction) {
    if (ghost_direction[ghost] != direction) {
        face(ghost, direction);
    }
    Pair *position = &ghost_position[ghost];
    return position->word = add_pairs(position->word, direction_vectors[direction]);
}

static void move_home(u8 ghost) {
    const u8 state = ghost_eyes_state[ghost];
    if (state == EYES_GOING_HOME) {
        step_eyes(ghost);
        if (ghost_position[ghost].word == DOORSTEP_POSITION) {
            ghost_eyes_state[ghost] = EYES_SINKING;
        }
        return;
    }
    const u16 position = drift(ghost, state == EYES_SINKING ? DOWN : ghost == INKY ? LEFT : RIGHT);
    if (position == PAIR(FLOOR_V, berth_h[ghost])) {
        ghost_eyes_state[ghost] = EYES_NONE;
        ghost_blue[ghost] = false;
        take_berth(ghost, DOWN);
    } else if (position == PAIR(FLOOR_V, MIDDLE_H)) {
        ghost_eyes_state[ghost] = EYES_SLIDING;
    }
}

void move_eyes(void) {
    if (ghost_eyes_state[BLINKY] | ghost_eyes_state[PINKY] | ghost_eyes_state[INKY] |
        ghost_eyes_state[CLYDE]) {
        for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
            if (ghost_eyes_state[ghost] != EYES_NONE) {
                move_home(ghost);
            }
        }
    }
}

static void move_in_house(u8 ghost) {
    if (ghost_eyes_state[ghost] != EYES_NONE) {
        return;  // It was caught in the doorway.
    }
    const u8 state = ghost_house_state[ghost];
    if (state == HOUSE_RISING || ghost == BLINKY) {
        if (drift(ghost, UP) == DOORSTEP_POSITION) {
            come_out(ghost);
        }
    } else if (state == HOUSE_SLIDING) {
        if (drift(ghost, ghost == INKY ? RIGHT : LEFT) >> 8 == MIDDLE_H) {
            ghost_house_state[ghost] = HOUSE_RISING;
        }
    } else {
        const u8 v = ghost_position[ghost].v;
        drift(ghost, v == CEILING_V ? DOWN : v == FLOOR_V ? UP : ghost_direction[ghost]);
    }
}

void move_house_ghosts(void) {
    house_moves_now = !house_moves_now;
    if (house_moves_now || hit_ghost) {
        return;
    }
    const u8 *state = ghost_house_state;
    for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
        if (*state++ != HOUSE_LEFT) {
            move_in_house(ghost);
        }
    }
}

static void release(u8 ghost) {
    ghost_house_state[ghost] = ghost == PINKY ? HOUSE_RISING : HOUSE_SLIDING;
}

inline void release_if_due(const u8 ghost, const u8 shared_dots) {
    if (ghost_house_state[ghost] != HOUSE_WAITING) {
        return;
    }
    if (!use_global_dot_counter) {
        if (DOT_COUNTER(ghost) >= DOT_LIMIT(ghost)) {
            release(ghost);
        }
    } else if (global_dot_counter == shared_dots) {
        if (ghost == CLYDE) {
            use_global_dot_counter = false;
            global_dot_counter = 0;
        } else {
            release(ghost);
        }
    }
}

void release_due_ghosts(void) {
    release_if_due(PINKY, SHARED_DOTS_FOR_PINKY);
    release_if_due(INKY, SHARED_DOTS_FOR_INKY);
    release_if_due(CLYDE, SHARED_DOTS_END);
}

/// GHOSTS if there is none. Blinky never waits.
static u8 first_waiting_ghost(void) {
    u8 ghost = PINKY;
    while (ghost < GHOSTS && ghost_house_state[ghost] != HOUSE_WAITING) {
        ++ghost;
    }
    return ghost;
}

void count_dot_for_house(void) {
    no_dot_timer = 0;
    if (use_global_dot_counter) {
        ++global_dot_counter;
        return;
    }
    const u8 ghost = first_waiting_ghost();
    if (ghost != GHOSTS) {
        ++DOT_COUNTER(ghost);
    }
}

void tick_no_dot_timer(void) {
    if (++no_dot_timer == no_dot_limit) {
        no_dot_timer = 0;
        const u8 ghost = first_waiting_ghost();
        if (ghost != GHOSTS) {
            release(ghost);
        }
    }
}
