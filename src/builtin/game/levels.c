#include "levels.h"

#include <string.h>

#include "ram.h"

// Named by their pixels in 16 frames.
#define SPEED_8 {0x2222, 0x2222}
#define SPEED_9 {0x2448, 0x9122}
#define SPEED_10 {0x2492, 0x2492}
#define SPEED_11 {0x2492, 0x4925}
#define SPEED_12 {0x2525, 0x2525}
#define SPEED_15 {0x2aaa, 0x5555}
#define SPEED_16 {0x5555, 0x5555}
#define SPEED_17 {0x6aaa, 0xd555}
#define SPEED_18 {0x6ad5, 0x6ad5}
#define SPEED_19 {0x5ad6, 0xb5ad}
#define SPEED_20 {0x6d6d, 0x6d6d}
#define SPEED_21 {0x6db6, 0xdb6d}

typedef struct {
    Speed pacman, energized, elroy_2, elroy_1;
    GhostSpeeds ghost;
    u16 phase_ends[7];
    u8 no_dot_limit;
} Pace;

enum { GENTLE, BRISK, FAST, CRUEL };

static const Pace paces[] = {
    {SPEED_16, SPEED_18, SPEED_17, SPEED_16, {SPEED_15, SPEED_10, SPEED_8},
     {420, 1620, 2040, 3240, 3540, 4740, 5040}, 240},
    {SPEED_18, SPEED_19, SPEED_19, SPEED_18, {SPEED_17, SPEED_11, SPEED_9},
     {420, 1620, 2040, 3240, 3540, 65534, 65535}, 240},
    {SPEED_20, SPEED_20, SPEED_21, SPEED_20, {SPEED_19, SPEED_12, SPEED_10},
     {300, 1500, 1800, 3000, 3300, 65534, 65535}, 180},
    {SPEED_18, SPEED_18, SPEED_21, SPEED_20, {SPEED_19, SPEED_9, SPEED_10},
     {300, 1500, 1800, 3000, 3300, 65534, 65535}, 180},
};

typedef struct {
    u8 pace;
    u16 fright_length;  // in half-frames
    u8 elroy_dots;
    u8 house_dot_limits[3];
} Level;

static const Level levels[HARDEST_DIFFICULTY - EASIEST_DIFFICULTY + 1] = {
    {GENTLE, 720, 20, {0, 30, 60}},
    {BRISK, 600, 30, {0, 0, 50}},
    {BRISK, 480, 40},
    {BRISK, 360, 40},
    {FAST, 240, 40},  // level 5
    {FAST, 600, 50},
    {FAST, 240, 50},
    {FAST, 240, 50},
    {FAST, 120, 60},
    {FAST, 600, 60},  // level 10
    {FAST, 240, 60},
    {FAST, 120, 80},
    {FAST, 120, 80},
    {FAST, 360, 80},
    {FAST, 120, 100},  // level 15
    {FAST, 120, 100},
    {FAST, 1, 100},
    {FAST, 120, 100},
    {FAST, 1, 120},
    {FAST, 1, 120},  // level 20
    {CRUEL, 1, 120},
};

void load_level_settings(void) {
    const Level *level = &levels[difficulty_pointer - EASIEST_DIFFICULTY];
    fright_length = level->fright_length;
    elroy_1_dots = level->elroy_dots;
    elroy_2_dots = level->elroy_dots / 2;
    memcpy(house_dot_limits, level->house_dot_limits, sizeof house_dot_limits);

    const Pace *pace = &paces[level->pace];
    memcpy(&speed_patterns, pace, sizeof speed_patterns - sizeof speed_patterns.ghost);
    for (u8 ghost = 0; ghost < GHOSTS; ++ghost) {
        memcpy(&speed_patterns.ghost[ghost], &pace->ghost, sizeof pace->ghost);
    }
    memcpy(phase_ends, pace->phase_ends, sizeof phase_ends);
    no_dot_limit = pace->no_dot_limit;
}
