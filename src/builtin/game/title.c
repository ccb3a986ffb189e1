#include "title.h"

#include "assets.h"
#include "motion.h"
#include "screen.h"
#include "steps.h"

#define LOGO_X 2
#define LOGO_Y 3
#define LOGO_WIDTH 24
#define LOGO_HEIGHT 4
#define SEABED_Y 31
#define SEABED_WIDTH 4
#define SEABED_HEIGHT 3
#define CAST_X 4
#define CAST_Y(ghost) (11 + 3 * (ghost))
#define PROMPT_Y 26
#define FISH_Y 30
#define BLINK_BIT 0x20

static const Caption captions[] = {
    {3, 8, COLOUR_SKY, "HELP PIP GATHER PEARLS"},
    {7, CAST_Y(BLINKY) + 1, COLOUR_WHITE, "FOLLOWS YOUR TAIL"},
    {7, CAST_Y(PINKY) + 1, COLOUR_WHITE, "HEADS YOU OFF"},
    {7, CAST_Y(INKY) + 1, COLOUR_WHITE, "CLOSES THE PINCER"},
    {7, CAST_Y(CLYDE) + 1, COLOUR_WHITE, "LOSES HIS NERVE"},
    {4, 23, COLOUR_STAR, "\x14"},
    {7, 23, COLOUR_GOLD, "PUFFS YOU UP!"},
    {4, 28, COLOUR_SKY, "SWIM WITH THE ARROWS"},
};

static const char *const crab_names[2][GHOSTS] = {{"NIPPER", "VELVET", "FIDDLER", "HERMIT"},
                                                  {"RUSTY", "PLUM", "MINTY", "BISCUIT"}};

enum { COIN_PROMPT, START_PROMPT, TWO_PLAYER_PROMPT, NO_PROMPT };

static const Caption prompts[] = {
    {3, PROMPT_Y, COLOUR_WHITE, "  PRESS 5 FOR A COIN  "},
    {3, PROMPT_Y, COLOUR_WHITE, "   PRESS 1 TO START   "},
    {3, PROMPT_Y, COLOUR_WHITE, "PRESS 1 OR 2 TO START!"},
    {3, PROMPT_Y, COLOUR_WHITE, "                      "},
};

// The pieces, in the order of their frames.
enum {
    LOGO_PIECES = 0,
    SEABED_PIECES = LOGO_PIECES + LOGO_HEIGHT,
    CAST_PIECES = SEABED_PIECES + COLUMNS / SEABED_WIDTH,
    CAPTION_PIECES = CAST_PIECES + GHOSTS,
    LAST_PIECE = CAPTION_PIECES + COUNT_OF(captions),
};

static u8 credits_drawn;

static void draw_credits(void) {
    static const Caption free_play = {1, FOOTER_ROW + 1, COLOUR_SKY, "FREE PLAY"};
    static const Caption label = {1, FOOTER_ROW + 1, COLOUR_SKY, "CREDITS "};
    credits_drawn = credits;
    clear_footer();
    if (credits == CREDITS_FREE) {
        show_caption(&free_play);
        return;
    }
    show_caption(&label);
    set_colour(COLOUR_WHITE);
    if (credits >> 4) {
        put_tile(TILE_DIGITS + (credits >> 4));
    }
    put_tile(TILE_DIGITS + (credits & 0x0f));
}

static void introduce(u8 ghost) {
    ghost_position[ghost].word = PAIR(PIXEL_V(CAST_Y(ghost)) + 3, PIXEL_H(CAST_X));
    move_cursor(CAST_X + 3, CAST_Y(ghost));
    set_colour(COLOUR_CRAB + ghost);
    print(crab_names[DIP_OTHER_NAMES][ghost]);
}

bool draw_title(void) {
    const u8 piece = step_frames;
    if (piece < SEABED_PIECES) {
        move_cursor(LOGO_X, LOGO_Y + piece);
        set_colour(COLOUR_LOGO);
        draw_block(TILE_LOGO + LOGO_WIDTH * piece, LOGO_WIDTH, 1);
    } else if (piece < CAST_PIECES) {
        move_cursor(SEABED_WIDTH * (piece - SEABED_PIECES), SEABED_Y);
        set_colour(piece % 4 == 1 ? COLOUR_CORAL : COLOUR_SEABED);
        draw_block(TILE_SEABED, SEABED_WIDTH, SEABED_HEIGHT);
    } else if (piece < CAPTION_PIECES) {
        introduce(piece - CAST_PIECES);
    } else if (piece < LAST_PIECE) {
        show_caption(&captions[piece - CAPTION_PIECES]);
    } else {
        draw_credits();
    }
    return step_lasted(LAST_PIECE + 1);
}

static void draw_prompt(void) {
    if (credits) {
        show_caption(&prompts[credits == 1 ? START_PROMPT : TWO_PLAYER_PROMPT]);
    } else {
        const bool is_off = (frame_counter & (BLINK_BIT | BLINK_BIT / 2)) == 0;
        show_caption(&prompts[is_off ? NO_PROMPT : COIN_PROMPT]);
    }
}

void animate_title(void) {
    static const u8 swell[8] = {0, 1, 2, 3, 3, 2, 1, 0};
    if (credits != credits_drawn) {
        draw_credits();
    } else if (frame_counter % (BLINK_BIT / 2) == 0) {
        draw_prompt();
    }

    // The fish swims by, and the crabs' eyes follow it.
    ++fin_strokes;
    --pacman_position.h;
    pacman_position.v = PIXEL_V(FISH_Y) + swell[(u8)(frame_counter >> 3) % COUNT_OF(swell)];
    const u8 h = pacman_position.h;
    ghost_direction[frame_counter % GHOSTS] = h > PIXEL_H(CAST_X - 2) ? LEFT : h > PIXEL_H(12) ? DOWN : RIGHT;
}
