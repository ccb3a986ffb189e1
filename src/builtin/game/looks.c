#include "looks.h"

#include "assets.h"
#include "collisions.h"
#include "ram.h"
#include "treasure.h"

enum { PACMAN = GHOSTS, TREASURE, ACTORS };

/// The sprite's attribute bytes.
struct {
    u8 picture;
    u8 colour;
} looks[ACTORS];

#define PICTURE(sprite) ((u8)((sprite) << 2))

// Frightened ghosts flash for the last 256 half-frames.
#define IS_FRIGHT_ENDING() (fright_timer < 0x100 && (fright_timer & 0x10))

/// By Direction, added to the first picture of a swimming fish.
static const u8 fish_headings[4] = {PICTURE(0), PICTURE(2), PICTURE(0) | MIRROR_LEFT_RIGHT,
                                    PICTURE(2) | MIRROR_UP_DOWN};

/// By death_state, from 1.
static const u8 death_sprites[DEATH_LAST] = {
    SPRITE_SINKING_FISH,     SPRITE_SINKING_FISH,     SPRITE_SINKING_FISH,     SPRITE_SINKING_FISH,
    SPRITE_SINKING_FISH,     SPRITE_SINKING_FISH + 1, SPRITE_SINKING_FISH + 1, SPRITE_SINKING_FISH + 1,
    SPRITE_SINKING_FISH + 1, SPRITE_SINKING_FISH + 2, SPRITE_SINKING_FISH + 3, SPRITE_SINKING_FISH + 4,
    SPRITE_SINKING_FISH + 5, SPRITE_NOTHING,          SPRITE_NOTHING,          SPRITE_NOTHING,
};

/// The first or second picture of a pair, changing every 8 frames.
static u8 gait;

inline void dress_ghost(const u8 ghost) {
    if (!ghost_blue[ghost]) {
        looks[ghost].picture = PICTURE(SPRITE_CRAB) + PICTURE(2 * ghost_direction[ghost]) + gait;
        looks[ghost].colour = COLOUR_CRAB + ghost;
    } else if (ghost_eyes_state[ghost] != EYES_NONE) {
        looks[ghost].picture = PICTURE(SPRITE_BUBBLE) + gait;
        looks[ghost].colour = COLOUR_CRAB + ghost;
    } else {
        looks[ghost].picture = PICTURE(SPRITE_SHELL) + gait;
        looks[ghost].colour = IS_FRIGHT_ENDING() ? COLOUR_WAKING_SHELL : COLOUR_SHELL;
    }
}

static void dress_pacman(void) {
    const u8 pose = fish_headings[pacman_direction] + (fin_strokes & PICTURE(1));
    if (energizer_active) {
        looks[PACMAN].picture = PICTURE(SPRITE_PUFFED_FISH) + pose;
        looks[PACMAN].colour = COLOUR_PUFFED_FISH;
    } else {
        looks[PACMAN].picture = PICTURE(SPRITE_FISH) + pose;
        looks[PACMAN].colour = COLOUR_FISH;
    }
}

static void dress_collision(void) {
    if (death_state) {
        const u8 mirror = pacman_direction == LEFT ? MIRROR_LEFT_RIGHT : 0;
        looks[PACMAN].picture = PICTURE(death_sprites[death_state - 1]) | mirror;
        looks[PACMAN].colour = COLOUR_FISH;
    } else {
        looks[PACMAN].picture = PICTURE(SPRITE_NOTHING);
        looks[hit_ghost - 1].picture = PICTURE(SPRITE_CRAB_POINTS + (u8)(ghosts_eaten - 1) % GHOSTS);
        looks[hit_ghost - 1].colour = COLOUR_WHITE;
    }
}

static void dress_treasure(void) {
    const u8 kind = treasure_kind();
    looks[TREASURE].picture = PICTURE((treasure_taken ? SPRITE_TREASURE_POINTS : SPRITE_TREASURE) + kind);
    looks[TREASURE].colour = treasures[kind].colour;
}

void dress_actors(void) {
    gait = frame_counter >> 1 & PICTURE(1);
    dress_ghost(BLINKY);
    dress_ghost(PINKY);
    dress_ghost(INKY);
    dress_ghost(CLYDE);
    dress_pacman();
    if (hit_ghost) {
        dress_collision();
    }
    if (treasure_position.word) {
        dress_treasure();
    }
}
