#include "ghosts.h"

#include "assets.h"
#include "start.h"

// SDCC warns when it drops a branch of an inlined function, which here is the purpose of inlining.
#pragma disable_warning 110
#pragma disable_warning 126

void set_next_direction(u8 ghost, Direction direction) {
    ghost_next_direction[ghost] = direction;
    ghost_next_vector[ghost].word = direction_vectors[direction];
}

void face(u8 ghost, Direction direction) {
    set_next_direction(ghost, direction);
    ghost_direction[ghost] = direction;
    ghost_vector[ghost].word = direction_vectors[direction];
}

// A function that is `inline` and gets a constant for `ghost` becomes code with plain addresses, which on a
// Z80 is far faster than indexing. So the busy ones below are compiled once for each ghost. They are not
// `static`, for which SDCC would add a general copy that nothing calls.

/// Takes the turn that was chosen a tile ago, and asks for the next one to be chosen.
inline void leave_centre(const u8 ghost) {
    const u8 h = ghost_look_ahead[ghost].h;
    if (IS_TUNNEL_MOUTH(h)) {
        if (h == TILE_H(30)) {
            ghost_look_ahead[ghost].h = TILE_H(-2);
        } else if (h == TILE_H(-3)) {
            ghost_look_ahead[ghost].h = TILE_H(29);
        }
    } else if (ghost_blue[ghost]) {
        queue_task(TASK_AIM_BLUE_GHOST, ghost);
    } else if (COLOUR_OF(tile_to_address(ghost_look_ahead[ghost].word)) != COLOUR_NO_TURN) {
        queue_task(ghost, ghost);
    }

    if (ghost_reverse[ghost]) {
        ghost_reverse[ghost] = false;
        set_next_direction(ghost, OPPOSITE(ghost_direction[ghost]));
    }
    ghost_direction[ghost] = ghost_next_direction[ghost];
    ghost_vector[ghost].word = ghost_next_vector[ghost].word;
    ghost_look_ahead[ghost].word = add_pairs(ghost_look_ahead[ghost].word, ghost_vector[ghost].word);
}

inline void step(const u8 ghost) {
    if (IS_CENTRED(ghost_position[ghost].v) && IS_CENTRED(ghost_position[ghost].h)) {
        leave_centre(ghost);
    }
    ghost_position[ghost].word = add_pairs(ghost_position[ghost].word, ghost_vector[ghost].word);
    ghost_tile[ghost].word = position_to_tile(ghost_position[ghost].word);
}

inline bool is_due_to_step(const u8 ghost) {
    if (ghost_tile[ghost].v == TILE_V(TUNNEL_ROW) &&
        COLOUR_OF(tile_to_address(ghost_tile[ghost].word)) == COLOUR_TUNNEL) {
        return take_step(&speed_patterns.ghost[ghost].tunnel);
    }
    if (ghost_blue[ghost]) {
        return take_step(&speed_patterns.ghost[ghost].blue);
    }
    if (ghost == BLINKY && elroy_1) {
        return take_step(elroy_2 ? &speed_patterns.elroy_2 : &speed_patterns.elroy_1);
    }
    return take_step(&speed_patterns.ghost[ghost].normal);
}

inline void move(const u8 ghost) {
    if (ghost_house_state[ghost] == HOUSE_LEFT && ghost_eyes_state[ghost] == EYES_NONE &&
        is_due_to_step(ghost)) {
        step(ghost);
    }
}

static void move_blinky(void) {
    move(BLINKY);
}

static void move_pinky(void) {
    move(PINKY);
}

static void move_inky(void) {
    move(INKY);
}

static void move_clyde(void) {
    move(CLYDE);
}

void move_ghosts(void) {
    move_blinky();
    move_pinky();
    move_inky();
    move_clyde();
}

void step_eyes(u8 ghost) {
    step(ghost);
}
