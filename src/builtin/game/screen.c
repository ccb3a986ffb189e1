#include "screen.h"

#include <string.h>

#include "assets.h"

// The two rows at each end of the screen lie in tile RAM as rows, from right to left.
#define HEADING ((u8 *)0x43c0)
#define FOOTER ((u8 *)0x4000)
#define END_ROW_SIZE 32
#define END_ROW_LEFT 29
#define FIELD_TOP 2

static u8 cursor_x, cursor_y;
static u8 *cursor;
static i8 cursor_step;
static u8 cursor_colour;

void move_cursor(u8 x, u8 y) {
    cursor_x = x;
    cursor_y = y;
    cursor_step = -1;
    if (y < FIELD_TOP) {
        cursor = HEADING + END_ROW_SIZE * y + END_ROW_LEFT - x;
    } else if (y >= FOOTER_ROW) {
        cursor = FOOTER + END_ROW_SIZE * (y - FOOTER_ROW) + END_ROW_LEFT - x;
    } else {
        cursor = FIELD + COLUMN_HEIGHT * (COLUMNS - 1 - x) + y - FIELD_TOP;
        cursor_step = -COLUMN_HEIGHT;
    }
}

void set_colour(u8 colour) {
    cursor_colour = colour;
}

void put_tile(u8 tile) {
    *cursor = tile;
    COLOUR_OF(cursor) = cursor_colour;
    cursor += cursor_step;
}

void print(const char *text) {
    for (u8 letter; (letter = *text) != 0; ++text) {
        if (letter == ' ') {
            letter = TILE_BLANK;
        } else if (letter >= '0' && letter <= '9') {
            letter += TILE_DIGITS - '0';
        }
        put_tile(letter);
    }
}

/// For numbers below 1,000. The Z80 cannot divide, so this subtracts.
void print_number(u16 number) {
    static const u8 places[] = {100, 10};
    bool started = false;
    for (u8 i = 0; i < COUNT_OF(places); ++i) {
        u8 digit = 0;
        for (; number >= places[i]; number -= places[i]) {
            ++digit;
        }
        if (digit || started) {
            started = true;
            put_tile(TILE_DIGITS + digit);
        }
    }
    put_tile(TILE_DIGITS + number);
}

void show_caption(const Caption *caption) {
    move_cursor(caption->x, caption->y);
    set_colour(caption->colour);
    print(caption->text);
}

void draw_block(u8 first_tile, u8 width, u8 height) {
    for (; height; --height) {
        for (u8 i = width; i; --i) {
            put_tile(first_tile++);
        }
        move_cursor(cursor_x, cursor_y + 1);
    }
}

void clear_column(u8 column) {
    u8 *top = FIELD + COLUMN_HEIGHT * column;
    memset(top, TILE_BLANK, COLUMN_HEIGHT);
    memset(&COLOUR_OF(top), COLOUR_FLOOR, COLUMN_HEIGHT);
}

void clear_footer(void) {
    memset(FOOTER, TILE_BLANK, 2 * END_ROW_SIZE);
}
