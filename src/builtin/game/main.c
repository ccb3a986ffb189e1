// Tidepool: a maze game for the Pac-Man board. start.s calls the two functions here.

#include "attract.h"
#include "coins.h"
#include "game.h"
#include "looks.h"
#include "ram.h"
#include "score.h"
#include "service.h"
#include "sound.h"
#include "start.h"

/// Runs once, with RAM cleared and interrupts off. A reset leaves the sound registers as they were.
void power_on(void) {
    flip_screen = false;
    coin_counter = false;
    stop_sounds();
    set_up_coins();
}

static void start_up(void) {
    static bool was_in_service;
    if (IS_CLOSED(in1, IN1_SERVICE)) {
        was_in_service = true;
        show_settings();
    } else if (was_in_service) {
        reset();  // The switches may have moved.
    } else {
        cocktail_cabinet = IS_CLOSED(in1, IN1_COCKTAIL);
        draw_heading();
        enter_attract();
    }
}

static void dispatch_game_state(void) {
    if (game_state == GAME_STARTING_UP) {
        start_up();
    } else if (IS_CLOSED(in1, IN1_SERVICE)) {
        reset();
    } else if (game_state != GAME_RUNNING) {
        run_attract();
    } else if (!dispatch_play_state()) {
        enter_attract();
    }
}

/// Runs in the VBLANK handler, and must return well within the frame's 50,688 T-states.
void run_frame(void) {
    ++frame_counter;
    read_coins();
    dispatch_game_state();
    dress_actors();
    update_sound();
}
