#include "game.h"

#include <string.h>

#include "assets.h"
#include "levels.h"
#include "maze.h"
#include "pacman.h"
#include "play.h"
#include "ram.h"
#include "score.h"
#include "screen.h"
#include "steps.h"

#define FIRST_READY_FRAMES 200
#define READY_FRAMES 110
#define PLAYER_BANNER_FRAMES 55
#define CLEARED_FRAMES 40
#define CHEERING_FRAMES 80
#define GAME_OVER_FRAMES 190

static void enter(u8 state) {
    play_state = state;
    step_frames = 0;
}

static void set_current_player(u8 player) {
    current_player = player;
    cocktail_cabinet = IS_CLOSED(in1, IN1_COCKTAIL);
    screen_is_turned = cocktail_cabinet && player == 1;
    flip_screen = screen_is_turned;
}

static void swap_players(void) {
    for (u8 i = 0; i < PLAYER_RECORD_SIZE; ++i) {
        const u8 parked = parked_record[i];
        parked_record[i] = PLAYER_RECORD[i];
        PLAYER_RECORD[i] = parked;
    }
    set_current_player(current_player ^ 1);
}

void reset_player(void) {
    static const u8 starting_lives[4] = {1, 2, 3, 5};
    memset(PLAYER_RECORD, 0, PLAYER_RECORD_SIZE);
    difficulty_pointer = DIP_HARD ? HARD_START_DIFFICULTY : EASIEST_DIFFICULTY;
    lives = starting_lives[DIP_LIVES];
    refill_maze();
}

void start_game(bool for_two) {
    two_players = for_two;
    set_current_player(1);
    reset_player();
    if (!for_two) {
        lives = 0;
    }
    swap_players();
    reset_player();
    reset_scores();
    clear_life_state();
    enter(PLAY_DRAW_FIRST);
}

static void get_ready(u16 frames) {
    if (step_frames == 0) {
        begin_life();
        if (play_state == PLAY_READY_FIRST) {
            play_sound(&sound_jig);
            play_sound(&sound_jig_bass);
        }
    } else if (step_frames == 1) {
        lives_shown = lives - 1;
        draw_status();
        show_banner(!two_players ? "DIVE IN!" : current_player ? " FISH 2 " : " FISH 1 ");
    } else if (step_frames == PLAYER_BANNER_FRAMES) {
        show_banner("DIVE IN!");
    }
    if (step_lasted(frames)) {
        hide_banner();
        enter(PLAY_IN_MAZE);
    }
}

static void play(void) {
    read_stick();
    const Outcome outcome = IS_CLOSED(in0, IN0_RACK_TEST) ? LEVEL_CLEARED : play_frame();
    if (outcome == LEVEL_CLEARED) {
        hit_ghost = death_state = 0;  // The last pearl counts, even with a crab on it.
        stop_sounds();
        play_sound(&sound_cleared);
        play_sound(&sound_cleared_bass);
        enter(PLAY_CLEARED);
    } else if (outcome == LIFE_LOST) {
        --lives;
        use_global_dot_counter = true;
        enter(PLAY_LIFE_LOST);
    }
}

static void end_life(void) {
    static const Caption game_over[] = {{12, 16, COLOUR_DEN, "GAME"}, {12, 18, COLOUR_DEN, "OVER"}};
    clear_life_state();
    if (lives) {
        enter(PLAY_NEXT_TURN);
        return;
    }
    show_caption(&game_over[0]);
    show_caption(&game_over[1]);
    play_sound(&sound_game_over);
    enter(PLAY_GAME_OVER);
}

/// Returns false if nobody has a life left.
static bool next_turn(void) {
    if (PARKED(lives)) {
        swap_players();
    }
    if (lives) {
        enter(PLAY_DRAW_AGAIN);
        return true;
    }
    if (current_player) {
        swap_players();
    }
    return false;
}

static void next_level(void) {
    ++level_index;
    if (difficulty_pointer < HARDEST_DIFFICULTY) {
        ++difficulty_pointer;
    }
    dots_eaten = 0;
    treasures_shown = 0;
    use_global_dot_counter = false;
    memset(house_dot_counters, 0, sizeof house_dot_counters);
    refill_maze();
    clear_life_state();
    enter(PLAY_DRAW_NEXT);
}

static void celebrate(void) {
    if (play_state == PLAY_CLEARED) {
        if (step_lasted(CLEARED_FRAMES)) {
            memset(ghost_position, 0, sizeof ghost_position);
            treasure_position.word = 0;
            enter(PLAY_LIGHTING_UP);
        }
    } else if (play_state == PLAY_LIGHTING_UP) {
        if (sweep(light_maze_column)) {
            show_banner("SPLENDID");
            enter(PLAY_CHEERING);
        }
    } else if (step_lasted(CHEERING_FRAMES)) {
        next_level();
    }
}

bool dispatch_play_state(void) {
    if (play_state == PLAY_IN_MAZE) {
        play();
        return true;
    }
    switch (play_state) {
    case PLAY_DRAW_FIRST:
    case PLAY_DRAW_AGAIN:
    case PLAY_DRAW_NEXT:
        if (sweep(draw_maze_column)) {
            enter(play_state + 1);
        }
        break;
    case PLAY_READY_FIRST:
        get_ready(FIRST_READY_FRAMES);
        break;
    case PLAY_READY_AGAIN:
    case PLAY_READY_NEXT:
        get_ready(READY_FRAMES);
        break;
    case PLAY_LIFE_LOST:
        end_life();
        break;
    case PLAY_GAME_OVER:
        if (step_lasted(GAME_OVER_FRAMES)) {
            enter(PLAY_NEXT_TURN);
        }
        break;
    case PLAY_NEXT_TURN:
        return next_turn();
    default:
        celebrate();
    }
    return true;
}
