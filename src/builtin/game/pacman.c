#include "pacman.h"

#include "assets.h"
#include "house.h"
#include "maze.h"
#include "moods.h"
#include "motion.h"
#include "score.h"
#include "treasure.h"

#define START_POSITION PAIR(PIXEL_V(26), MIDDLE_H)

// Values of pacman_stall: one less than the half-frames that are lost.
#define NO_STALL 0xff
#define PEARL_STALL 1
#define STAR_STALL 6

#define PEARL_POINTS 0x10
#define STAR_POINTS 0x50

u8 stick;

void read_stick(void) {
    // By the closed switches: up is 1, left 2, right 4 and down 8. On a diagonal, sideways wins.
    static const u8 directions[16] = {STICK_CENTRED, UP,   LEFT, LEFT, RIGHT, RIGHT, LEFT, LEFT,
                                      DOWN,          UP,   LEFT, LEFT, RIGHT, RIGHT, LEFT, LEFT};
    const u8 port = screen_is_turned ? in1 : in0;
    stick = directions[(u8)~port & IN_STICK];
}

void place_pacman(void) {
    pacman_position.word = START_POSITION;
    pacman_tile.word = position_to_tile(START_POSITION);
    pacman_direction = LEFT;
    pacman_vector.word = direction_vectors[LEFT];
    pacman_stall = NO_STALL;
    stick = STICK_CENTRED;
}

static void eat_dot(u8 *cell) {
    if (*cell == TILE_STAR) {
        pacman_stall = STAR_STALL;
        play_sound(&sound_puff);
        add_score(STAR_POINTS);
        start_fright();
    } else {
        pacman_stall = PEARL_STALL;
        play_note(dots_eaten, &sound_pearls);
        add_score(PEARL_POINTS);
    }
    empty_cell(cell);
    ++dots_eaten;
    count_dot_for_house();
    maybe_show_treasure();
}

static bool is_open(Direction direction) {
    if (IS_TUNNEL_MOUTH(pacman_tile.h)) {
        return direction == LEFT || direction == RIGHT;
    }
    return !is_wall_beside(pacman_tile.word, direction_vectors[direction]);
}

/// A turn may be taken anywhere in a tile. He then cuts the corner, diagonally.
inline u8 toward_centre(const u8 coordinate) {
    const u8 offset = coordinate & 7;
    return offset == CENTRE ? coordinate : offset < CENTRE ? coordinate + 1 : coordinate - 1;
}

/// Returns false if he is up against a wall.
static bool swim(void) {
    if (pacman_vector.v) {
        if (IS_CENTRED(pacman_position.v) && !is_open(pacman_direction)) {
            return false;
        }
        pacman_position.v += pacman_vector.v;
        pacman_position.h = toward_centre(pacman_position.h);
    } else {
        if (IS_CENTRED(pacman_position.h) && !is_open(pacman_direction)) {
            return false;
        }
        pacman_position.h += pacman_vector.h;
        pacman_position.v = toward_centre(pacman_position.v);
    }
    return true;
}

static void enter_tile(u16 tile) {
    pacman_tile.word = tile;
    // The tunnel's hidden tiles are not in the maze: their addresses belong to the heading.
    if ((u8)(pacman_tile.h - TILE_H(27)) < 28) {
        u8 *cell = tile_to_address(tile);
        if (*cell == TILE_PEARL || *cell == TILE_STAR) {
            eat_dot(cell);
        }
    }
}

void move_pacman(void) {
    if (pacman_stall != NO_STALL) {
        --pacman_stall;
        return;
    }
    if (!take_step(energizer_active ? &speed_patterns.energized : &speed_patterns.pacman)) {
        return;
    }
    if (stick != STICK_CENTRED && stick != pacman_direction && is_open(stick)) {
        pacman_direction = stick;
        pacman_vector.word = direction_vectors[stick];
    }
    if (!swim()) {
        return;
    }
    ++fin_strokes;
    const u16 tile = position_to_tile(pacman_position.word);
    if (tile != pacman_tile.word) {
        enter_tile(tile);
    }
}
