#include "score.h"

#include <string.h>

#include "assets.h"
#include "bcd.h"
#include "screen.h"

#define SCORE_DIGITS 6
#define SCORE_1_TILES ((u8 *)0x43f7)
#define SCORE_2_TILES ((u8 *)0x43e3)
#define MAX_LIVES_DRAWN 5

/// In BCD hundreds, by DIP switch. No score reaches the last.
static const u16 bonus_scores[4] = {0x0100, 0x0150, 0x0200, 0xffff};

static const Caption heading[] = {
    {1, 0, COLOUR_SKY, "FISH 1"},
    // Front ends take the H and the I in this very place as the sign that the game has booted.
    {9, 0, COLOUR_GOLD, "HIGH SCORE"},
};
static const Caption second_heading[2] = {{21, 0, COLOUR_SKY, "      "}, {21, 0, COLOUR_SKY, "FISH 2"}};

/// `tiles` is the units' place; the higher digits follow it in tile RAM.
static void draw_score(const Score *score, u8 *tiles) {
    const u8 *digits = (const u8 *)score;
    for (u8 i = sizeof(Score); i; --i) {
        const u8 two = *digits++;
        *tiles++ = two & 0x0f;
        *tiles++ = two >> 4;
    }
    for (u8 i = SCORE_DIGITS - 1; i && *--tiles == TILE_DIGITS; --i) {
        *tiles = TILE_BLANK;
    }
}

/// A front end may restore the high score and its tiles at any time after this.
void draw_heading(void) {
    memset(&COLOUR_OF(SCORE_2_TILES), COLOUR_WHITE, SCORE_1_TILES + SCORE_DIGITS - SCORE_2_TILES);
    draw_score(&high_score, high_score_tiles);
    draw_score(&score_1, SCORE_1_TILES);
    show_caption(&heading[0]);
    show_caption(&heading[1]);
}

void reset_scores(void) {
    memset(&score_1, 0, sizeof score_1);
    memset(&score_2, 0, sizeof score_2);
    draw_score(&score_1, SCORE_1_TILES);
    memset(SCORE_2_TILES, TILE_BLANK, SCORE_DIGITS);
    if (two_players) {
        draw_score(&score_2, SCORE_2_TILES);
    }
    show_caption(&second_heading[two_players]);
}

static void draw_lives(void) {
    set_colour(COLOUR_FISH);
    for (u8 life = 0; life < lives_shown && life < MAX_LIVES_DRAWN; ++life) {
        move_cursor(1 + 2 * life, FOOTER_ROW);
        draw_block(TILE_LIFE, 2, 2);
    }
}

void draw_status(void) {
    static const Caption level = {19, FOOTER_ROW + 1, COLOUR_SKY, "TIDE "};
    clear_footer();
    draw_lives();
    show_caption(&level);
    set_colour(COLOUR_WHITE);
    print_number(level_index + 1);
}

static bool beats_high_score(const Score *score) {
    if (score->hundreds != high_score.hundreds) {
        return score->hundreds > high_score.hundreds;
    }
    return score->units > high_score.units;
}

void add_score(u16 points) {
    if (game_state != GAME_RUNNING) {
        return;
    }
    Score *score = current_player ? &score_2 : &score_1;
    u8 *tiles = current_player ? SCORE_2_TILES : SCORE_1_TILES;
    add_to_score(score, points);
    draw_score(score, tiles);
    if (beats_high_score(score)) {
        memcpy(&high_score, score, sizeof high_score);
        memcpy(high_score_tiles, tiles, SCORE_DIGITS);
    }
    if (!bonus_life_given && score->hundreds >= bonus_scores[DIP_BONUS]) {
        bonus_life_given = true;
        ++lives;
        ++lives_shown;
        draw_lives();
        play_sound(&sound_extra_life);
    }
}
