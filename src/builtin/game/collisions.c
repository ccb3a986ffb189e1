#include "collisions.h"

#include <string.h>

#include "assets.h"
#include "ram.h"
#include "score.h"

#define EATEN_PAUSE_FRAMES 56
#define FRAMES_PER_DEATH_STATE 9
#define PIXEL_REACH 4

static const u16 ghost_points[GHOSTS] = {0x200, 0x400, 0x800, 0x1600};

static void eat_ghost(void) {
    hit_timer = EATEN_PAUSE_FRAMES;
    play_sound(&sound_bump);
    add_score(ghost_points[ghosts_eaten++ % GHOSTS]);
}

/// `hit` is the ghost's number plus 1.
static void record_collision(u8 hit) {
    hit_ghost = hit;
    if (ghost_blue[hit - 1]) {
        eat_ghost();
        return;
    }
    death_state = 1;
    hit_timer = FRAMES_PER_DEATH_STATE;
    stop_sounds();
    play_sound(&sound_pinch);
}

#define SHARES_TILE(ghost) \
    (ghost_tile[ghost].word == pacman_tile.word && ghost_eyes_state[ghost] == EYES_NONE)

/// Two that swap tiles in one half-frame never share one, and so pass through each other.
static u8 check_tile_collision(void) {
    return SHARES_TILE(CLYDE)    ? CLYDE + 1
           : SHARES_TILE(INKY)   ? INKY + 1
           : SHARES_TILE(PINKY)  ? PINKY + 1
           : SHARES_TILE(BLINKY) ? BLINKY + 1
                                 : 0;
}

// The differences are unsigned, so the reach is only downward and to the left.
#define IS_IN_REACH(ghost)                                              \
    ((u8)(ghost_position[ghost].v - pacman_position.v) < PIXEL_REACH && \
     (u8)(ghost_position[ghost].h - pacman_position.h) < PIXEL_REACH && ghost_eyes_state[ghost] == EYES_NONE)

static u8 check_pixel_collision(void) {
    return IS_IN_REACH(CLYDE)    ? CLYDE + 1
           : IS_IN_REACH(INKY)   ? INKY + 1
           : IS_IN_REACH(PINKY)  ? PINKY + 1
           : IS_IN_REACH(BLINKY) ? BLINKY + 1
                                 : 0;
}

void check_collisions(void) {
    u8 hit = check_tile_collision();
    if (!hit && energizer_active) {
        hit = check_pixel_collision();
    }
    if (hit) {
        record_collision(hit);
    }
}

static bool animate_death(void) {
    if (death_state == DEATH_LAST) {
        return true;
    }
    hit_timer = FRAMES_PER_DEATH_STATE;
    if (++death_state == DEATH_ALONE) {
        memset(ghost_position, 0, sizeof ghost_position);
        treasure_position.word = 0;
        play_sound(&sound_sink);
    }
    return false;
}

bool tick_hit_pause(void) {
    if (--hit_timer != 0) {
        return false;
    }
    if (death_state) {
        return animate_death();
    }
    ghost_eyes_state[hit_ghost - 1] = EYES_GOING_HOME;
    hit_ghost = 0;
    return false;
}
