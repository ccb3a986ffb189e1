#include "treasure.h"

#include "assets.h"
#include "motion.h"
#include "score.h"

#define TREASURE_ROW 20
#define TREASURE_FRAMES 580
#define POINTS_FRAMES 100
#define REACH 3

const Treasure treasures[] = {
    {COLOUR_PINK_LOOT, 0x100},  // a scallop
    {COLOUR_GREEN_LOOT, 0x250}, // a bottle
    {COLOUR_SKY, 0x500},        // an anchor
    {COLOUR_GOLD_LOOT, 0x750},  // a ring
    {COLOUR_GOLD_LOOT, 0x1000}, // a chest
    {COLOUR_GOLD_LOOT, 0x2500}, // a crown
};

static const u8 dots_for_treasure[] = {70, 170};

u8 treasure_kind(void) {
    return level_index < COUNT_OF(treasures) ? level_index : COUNT_OF(treasures) - 1;
}

void maybe_show_treasure(void) {
    if (treasures_shown < COUNT_OF(dots_for_treasure) && dots_eaten == dots_for_treasure[treasures_shown]) {
        ++treasures_shown;
        treasure_position.word = PAIR(PIXEL_V(TREASURE_ROW), MIDDLE_H);
        treasure_timer = TREASURE_FRAMES;
        treasure_taken = false;
    }
}

void update_treasure(void) {
    if (--treasure_timer == 0) {
        treasure_position.word = 0;
    } else if (!treasure_taken && pacman_position.v == treasure_position.v &&
               (u8)(pacman_position.h - MIDDLE_H + REACH) <= 2 * REACH) {
        treasure_taken = true;
        treasure_timer = POINTS_FRAMES;
        play_sound(&sound_treasure);
        add_score(treasures[treasure_kind()].points);
    }
}
