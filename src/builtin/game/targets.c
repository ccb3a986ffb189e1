// Where each ghost wants to go. These are the main loop's tasks: they run after both half-frames, so the RAM
// at the end of a frame is what they saw.

#include "ghosts.h"
#include "motion.h"
#include "steering.h"

#define BLINKY_CORNER TILE_AT(25, -1)
#define PINKY_CORNER TILE_AT(2, -1)
#define INKY_CORNER TILE_AT(27, 34)
#define CLYDE_CORNER TILE_AT(0, 34)
#define CLYDE_SHY_DISTANCE 8

#define IS_SCATTERING() (!(phase_index & 1))

static void aim(u8 ghost, u16 target) {
    set_next_direction(ghost, steer_toward(ghost, target));
}

void aim_blinky(void) {
    aim(BLINKY, IS_SCATTERING() && !elroy_1 ? BLINKY_CORNER : pacman_tile.word);
}

void aim_pinky(void) {
    // Pairs are added as words on purpose. Facing up, the carry moves the target as far left as up.
    aim(PINKY, IS_SCATTERING() ? PINKY_CORNER : pacman_tile.word + 4 * pacman_vector.word);
}

void aim_inky(void) {
    Pair target = {INKY_CORNER};
    if (!IS_SCATTERING()) {
        // Blinky, mirrored in a tile just ahead of pacman. The carry is the same as Pinky's.
        target.word = pacman_tile.word + 2 * pacman_vector.word;
        target.v = 2 * target.v - ghost_look_ahead[BLINKY].v;
        target.h = 2 * target.h - ghost_look_ahead[BLINKY].h;
    }
    aim(INKY, target.word);
}

void aim_clyde(void) {
    const bool keeps_away =
        IS_SCATTERING() ||
        squared_distance(pacman_tile.word, ghost_look_ahead[CLYDE].word) < CLYDE_SHY_DISTANCE * CLYDE_SHY_DISTANCE;
    aim(CLYDE, keeps_away ? CLYDE_CORNER : pacman_tile.word);
}

void aim_blue_ghost(u8 ghost) {
    if (ghost_eyes_state[ghost] == EYES_NONE) {
        set_next_direction(ghost, steer_at_random(ghost));
    } else {
        aim(ghost, DOORSTEP_TILE);
    }
}
