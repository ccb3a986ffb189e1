#include "play.h"

#include <string.h>

#include "assets.h"
#include "collisions.h"
#include "ghosts.h"
#include "house.h"
#include "levels.h"
#include "maze.h"
#include "moods.h"
#include "pacman.h"
#include "treasure.h"

void clear_life_state(void) {
    memset(LIFE_STATE, 0, LIFE_STATE_SIZE);
}

void begin_life(void) {
    load_level_settings();
    place_pacman();
    place_ghosts();
}

static void half_frame(void) {
    if (death_state) {
        return;
    }
    move_eyes();
    if (hit_ghost) {
        return;
    }
    check_collisions();
    if (hit_ghost) {
        return;
    }
    move_pacman();
    update_elroy();
    move_ghosts();
    tick_fright_timer();
    release_due_ghosts();
}

Outcome play_frame(void) {
    if (dots_eaten == DOTS_PER_LEVEL) {
        return LEVEL_CLEARED;
    }
    if (hit_ghost && tick_hit_pause()) {
        return LIFE_LOST;
    }
    if (!death_state) {
        tick_no_dot_timer();
    }
    half_frame();
    half_frame();
    move_house_ghosts();
    tick_phase_timer();
    twinkle_stars();
    if (!death_state) {
        if (treasure_position.word) {
            update_treasure();
        }
        keep_playing(energizer_active ? &sound_romp : elroy_1 ? &sound_hurry : &sound_swell);
    }
    return STILL_PLAYING;
}
