#include "attract.h"

#include "assets.h"
#include "coins.h"
#include "demo.h"
#include "game.h"
#include "maze.h"
#include "play.h"
#include "ram.h"
#include "screen.h"
#include "steps.h"
#include "title.h"

#define TITLE_FRAMES 700
#define DEMO_FRAMES 3000

/// Values of attract_state.
enum { CLEARING, DRAWING_TITLE, SHOWING_TITLE, DRAWING_MAZE = 0x22, PLAYING_DEMO = 0x23 };

static void enter(u8 state) {
    attract_state = state;
    step_frames = 0;
}

void enter_attract(void) {
    game_state = credits == 0 || credits == CREDITS_FREE ? GAME_ATTRACT : GAME_CREDITED;
    play_state = PLAY_NONE;
    clear_life_state();
    enter(CLEARING);
}

static void prepare_demo(void) {
    static const Caption notice = {1, FOOTER_ROW + 1, COLOUR_GOLD, "DEMO - PRESS 5, THEN 1"};
    clear_life_state();
    reset_player();
    clear_footer();
    show_caption(&notice);
    enter(DRAWING_MAZE);
}

static void run_step(void) {
    switch (attract_state) {
    case CLEARING:
        if (sweep(clear_column)) {
            enter(DRAWING_TITLE);
        }
        break;
    case DRAWING_TITLE:
        if (draw_title()) {
            enter(SHOWING_TITLE);
        }
        break;
    case SHOWING_TITLE:
        animate_title();
        if (game_state == GAME_ATTRACT && step_lasted(TITLE_FRAMES)) {
            prepare_demo();
        }
        break;
    case DRAWING_MAZE:
        if (sweep(draw_maze_column)) {
            begin_life();
            play_state = PLAY_IN_MAZE;
            enter(PLAYING_DEMO);
        }
        break;
    default:
        aim_demo_pacman();
        if (play_frame() != STILL_PLAYING || step_lasted(DEMO_FRAMES)) {
            stop_sounds();
            enter_attract();
        }
    }
}

/// 1 or 2, or 0 if no start button is pressed.
static u8 players_asked_for(void) {
    return IS_CLOSED(in1, IN1_START_1) ? 1 : IS_CLOSED(in1, IN1_START_2) ? 2 : 0;
}

void run_attract(void) {
    const u8 players = players_asked_for();
    if (players && spend_credits(players)) {
        game_state = GAME_RUNNING;
        attract_state = CLEARING;
        stop_sounds();
        start_game(players == 2);
    } else if (game_state == GAME_ATTRACT && credits != 0 && credits != CREDITS_FREE) {
        game_state = GAME_CREDITED;
        if (attract_state >= DRAWING_MAZE) {
            stop_sounds();
            play_sound(&sound_coin);
            enter_attract();
        }
    } else {
        run_step();
    }
    // The demo is silent.
    sound_enable = attract_state != PLAYING_DEMO;
}
