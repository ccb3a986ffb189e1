#include "demo.h"

#include "assets.h"
#include "motion.h"
#include "pacman.h"

// What the demo thinks of a way out of its tile. It is meant to be beaten in the end.
#define LIKING_FOR_PEARLS 6
#define LIKING_FOR_SHELLS 12
#define DREAD_OF_CRABS 20
#define DISLIKE_OF_TURNING_BACK 9
#define WARINESS 3

static u16 tile_considered;

static i8 appeal_of(Direction way) {
    const u16 vector = direction_vectors[way];
    const u16 next = add_pairs(pacman_tile.word, vector);
    Pair beyond = {add_pairs(next, vector)};

    i8 appeal = (u8)(frame_counter + way) & 3;  // a whim
    if (*tile_to_address(next) != TILE_BLANK) {
        appeal += LIKING_FOR_PEARLS;
    }
    if (way == OPPOSITE(pacman_direction)) {
        appeal -= DISLIKE_OF_TURNING_BACK;
    }
    for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
        if ((u8)(ghost_tile[ghost].v - beyond.v + WARINESS - 1) < 2 * WARINESS - 1 &&
            (u8)(ghost_tile[ghost].h - beyond.h + WARINESS - 1) < 2 * WARINESS - 1 &&
            ghost_house_state[ghost] == HOUSE_LEFT && ghost_eyes_state[ghost] == EYES_NONE) {
            appeal += ghost_blue[ghost] ? LIKING_FOR_SHELLS : -DREAD_OF_CRABS;
        }
    }
    return appeal;
}

void aim_demo_pacman(void) {
    if (pacman_tile.word == tile_considered || IS_TUNNEL_MOUTH(pacman_tile.h)) {
        return;
    }
    tile_considered = pacman_tile.word;
    i8 best = INT8_MIN;
    for (Direction way = RIGHT; way <= UP; ++way) {
        if (!is_wall_beside(pacman_tile.word, direction_vectors[way])) {
            const i8 appeal = appeal_of(way);
            if (appeal > best) {
                best = appeal;
                stick = way;
            }
        }
    }
}
