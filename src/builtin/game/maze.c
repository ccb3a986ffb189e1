#include "maze.h"

#include <string.h>

#include "assets.h"
#include "ram.h"
#include "screen.h"

#define ROCK_COLOURS 4
#define BANNER_X 10
#define BANNER_Y 20
#define BANNER_WIDTH 8
#define TWINKLE_FRAMES 16

#define EATEN (current_player ? eaten_cells[1] : eaten_cells[0])

static const u8 bit_masks[8] = {0x01, 0x02, 0x04, 0x08, 0x10, 0x20, 0x40, 0x80};

void refill_maze(void) {
    memset(EATEN, 0, sizeof eaten_cells[0]);
}

static void paint_column(u8 column, u8 rock_colour) {
    const u8 *from = maze_colours + COLUMN_HEIGHT * column;
    u8 *to = &COLOUR_OF(FIELD) + COLUMN_HEIGHT * column;
    for (u8 rows = COLUMN_HEIGHT; rows; --rows) {
        const u8 colour = *from++;
        *to++ = colour == COLOUR_ROCK ? rock_colour : colour;
    }
}

void draw_maze_column(u8 column) {
    u8 *top = FIELD + COLUMN_HEIGHT * column;
    memcpy(top, maze_tiles + COLUMN_HEIGHT * column, COLUMN_HEIGHT);
    paint_column(column, COLOUR_ROCK + level_index % ROCK_COLOURS);

    const u8 *eaten = EATEN + COLUMN_HEIGHT / 8 * column;
    for (u8 row = 0; row < COLUMN_HEIGHT; row += 8) {
        u8 *cell = top + row;
        for (u8 bits = *eaten++; bits; bits >>= 1, ++cell) {
            if (bits & 1) {
                *cell = TILE_BLANK;
            }
        }
    }
}

void light_maze_column(u8 column) {
    paint_column(column, COLOUR_LIT_ROCK);
}

void empty_cell(u8 *cell) {
    const u16 offset = cell - FIELD;
    *cell = TILE_BLANK;
    EATEN[offset / 8] |= bit_masks[(u8)offset % 8];
}

void show_banner(const char *text) {
    move_cursor(BANNER_X, BANNER_Y);
    set_colour(COLOUR_GOLD);
    print(text);
}

void hide_banner(void) {
    // The banner may have covered pearls in another maze, so this draws what belongs there.
    u16 offset = COLUMN_HEIGHT * (COLUMNS - BANNER_X - BANNER_WIDTH) + BANNER_Y - 2;
    for (u8 i = BANNER_WIDTH; i; --i, offset += COLUMN_HEIGHT) {
        const bool eaten = EATEN[offset / 8] & bit_masks[(u8)offset % 8];
        FIELD[offset] = eaten ? TILE_BLANK : maze_tiles[offset];
        COLOUR_OF(FIELD + offset) = maze_colours[offset];
    }
}

void twinkle_stars(void) {
    if (frame_counter % TWINKLE_FRAMES == 0) {
        const u8 colour = frame_counter & TWINKLE_FRAMES ? COLOUR_STAR : COLOUR_DIM_STAR;
        for (u8 star = 0; star != STAR_COUNT; ++star) {
            COLOUR_OF(FIELD + star_offsets[star]) = colour;
        }
    }
}
