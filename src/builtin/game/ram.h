// Variables with fixed addresses. They lie where the ghost lab and the high-score file look for them, and
// have the names that the debugger uses there: the fish is `pacman`, and the crabs are the ghosts.
// Variables without __at go to 4c00-4c7f. All of RAM starts at 0.
#pragma once

#include "board.h"

enum { BLINKY, PINKY, INKY, CLYDE, GHOSTS };
enum { HOUSE_WAITING, HOUSE_LEFT, HOUSE_RISING, HOUSE_SLIDING };
enum { EYES_NONE, EYES_GOING_HOME, EYES_SINKING, EYES_SLIDING };
enum { GAME_STARTING_UP, GAME_ATTRACT, GAME_CREDITED, GAME_RUNNING };

/// 32 bits that say in which half-frames something moves. See take_step().
typedef struct {
    u16 high, low;
} Speed;

typedef struct {
    Speed normal, blue, tunnel;
} GhostSpeeds;

typedef struct {
    Speed pacman, energized, elroy_2, elroy_1;
    GhostSpeeds ghost[GHOSTS];
} Speeds;

u8 *__at(0x4c80) task_write_pointer; // word
u8 *__at(0x4c82) task_read_pointer;  // word
u8 __at(0x4c84) frame_counter;       // counts up, 8 bits
u8 __at(0x4c85) choosing_ghost;      // 0-3: whose turn is being chosen
u8 __at(0x4cc0) task_queue[64];      // 32 entries of task and argument; ff is empty

// 4d00-4dff: zeroed for each life and level.
#define LIFE_STATE ((u8 *)0x4d00)
#define LIFE_STATE_SIZE 0x100
Pair __at(0x4d00) ghost_position[GHOSTS];            // pixel pair
Pair __at(0x4d08) pacman_position;                   // pixel pair
Pair __at(0x4d0a) ghost_look_ahead[GHOSTS];          // pair: the tile whose centre comes next
Pair __at(0x4d14) ghost_vector[GHOSTS];              // pair: its direction as a step
Pair __at(0x4d1c) pacman_vector;                     // pair: the way he faces
Pair __at(0x4d1e) ghost_next_vector[GHOSTS];         // pair: its next direction as a step
Direction __at(0x4d28) ghost_direction[GHOSTS];      // the way it is moving
Direction __at(0x4d2c) ghost_next_direction[GHOSTS]; // the way it leaves its look-ahead tile
Direction __at(0x4d30) pacman_direction;             // the way he faces
Pair __at(0x4d31) ghost_tile[GHOSTS];                // pair; stale in the house
Pair __at(0x4d39) pacman_tile;                       // pair
Pair __at(0x4d40) last_target;                       // pair: of the latest choose_direction call
Speeds __at(0x4d46) speed_patterns;                  // sixteen rotating 32-bit patterns
u16 __at(0x4d86) phase_ends[7];                      // seven words, compared with phase_timer
bool __at(0x4d94) house_moves_now;                   // 1 in every second frame
u16 __at(0x4d95) no_dot_limit;                       // word, frames
u16 __at(0x4d97) no_dot_timer;                       // word, frames
u8 __at(0x4d9d) pacman_stall;                        // half-frames left minus 1; ff when none
u8 __at(0x4d9f) global_dot_counter;                  // frees ghosts after a death
u8 __at(0x4da0) ghost_house_state[GHOSTS];           // 0 waiting, 1 outside, 2 rising, 3 sliding inward
u8 __at(0x4da4) hit_ghost;                           // 1-4 after a collision, else 0
u8 __at(0x4da5) death_state;                         // 0 while alive
bool __at(0x4da6) energizer_active;                  // 0 or 1
bool __at(0x4da7) ghost_blue[GHOSTS];                // stays 1 while it is eyes
u8 __at(0x4dac) ghost_eyes_state[GHOSTS];            // 0 none, 1 going home, 2-3 entering
bool __at(0x4db1) ghost_reverse[GHOSTS];             // turn back at the next tile centre
bool __at(0x4db6) elroy_1;                           // Blinky is faster and ignores scatter
bool __at(0x4db7) elroy_2;                           // Blinky is faster still
u8 __at(0x4db8) house_dot_limits[3];                 // Pinky, Inky, Clyde
u8 __at(0x4dbb) elroy_1_dots;                        // dots left that set elroy_1
u8 __at(0x4dbc) elroy_2_dots;                        // dots left that set elroy_2
u16 __at(0x4dbd) fright_length;                      // word, half-frames
u8 __at(0x4dc1) phase_index;                         // 0-7; even is scatter
u16 __at(0x4dc2) phase_timer;                        // word, frames; runs on across phases
u16 __at(0x4dc9) rng_index;                          // word, 0000-1fff
u16 __at(0x4dcb) fright_timer;                       // word, half-frames left
u8 __at(0x4dd0) ghosts_eaten;                        // on this energizer
u8 __at(0x4dd1) hit_timer;                           // frames left of the pause after a collision
Pair __at(0x4dd2) treasure_position;                 // pixel pair; 0 when there is none
u16 __at(0x4dd4) treasure_timer;                     // word, frames until it goes
bool __at(0x4dd6) treasure_taken;                    // its points are showing
u8 __at(0x4dd7) fin_strokes;                         // counts the pixels that pacman has swum

u8 __at(0x4e00) game_state;     // 0 start-up, 1 attract, 2 credited, 3 game
u8 __at(0x4e02) attract_state;  // 23 is the demo game
u8 __at(0x4e04) play_state;     // 3 is maze play
u8 __at(0x4e09) current_player; // 0 or 1

// 4e0a-4e37: the record of the player whose turn it is.
#define PLAYER_RECORD ((u8 *)0x4e0a)
#define PLAYER_RECORD_SIZE 0x2e
#define PARKED(variable) ((&(variable))[PLAYER_RECORD_SIZE])
u16 __at(0x4e0a) difficulty_pointer;               // word; selects the level settings
u8 __at(0x4e0c) treasures_shown;                   // on this level
u8 __at(0x4e0e) dots_eaten;                        // 244 clears the level
u8 __at(0x4e0f) house_dot_counters[3];             // Pinky, Inky, Clyde
bool __at(0x4e12) use_global_dot_counter;          // set by a death
u8 __at(0x4e13) level_index;                       // 0 is level 1
u8 __at(0x4e14) lives;                             // including the one in play
u8 __at(0x4e15) lives_shown;                       // icons on screen
bool __at(0x4e16) bonus_life_given;                // once a game
u8 __at(0x4e38) parked_record[PLAYER_RECORD_SIZE]; // the other player's 4e0a-4e37

#define CREDITS_FREE 0xff
u8 __at(0x4e6e) credits;            // BCD; ff is free play
bool __at(0x4e70) two_players;      // 0 or 1
bool __at(0x4e72) cocktail_cabinet; // 0 or 1
bool __at(0x4e73) screen_is_turned; // for the second player of a cocktail cabinet

/// Six BCD digits.
typedef struct {
    u8 units;
    u16 hundreds;
} Score;

Score __at(0x4e80) score_1;          // three BCD bytes, low first
Score __at(0x4e84) score_2;          // three BCD bytes, low first
Score __at(0x4e88) high_score;       // three BCD bytes, low first
u8 __at(0x43ed) high_score_tiles[6]; // six digits, least significant first

u8 __at(0x4e90) eaten_cells[2][112]; // for each player, a bit for each cell of the maze

// 4f70-4fdf is the stack.
