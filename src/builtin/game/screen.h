// Drawing with tiles. The upright screen has columns 0-27 from the left and rows 0-35 from the top.
#pragma once

#include "board.h"

#define COLUMNS 28
#define COLUMN_HEIGHT 32
#define FOOTER_ROW 34

/// Rows 2-33 lie in tile RAM as whole columns, starting with the one on the right.
#define FIELD ((u8 *)0x4040)

/// Where the next tile goes, and in which colour.
void move_cursor(u8 x, u8 y);
void set_colour(u8 colour);

/// These draw at the cursor and move it to the right.
void put_tile(u8 tile);
void print(const char *text);
void print_number(u16 number);

typedef struct {
    u8 x, y;
    u8 colour;
    const char *text;
} Caption;

void show_caption(const Caption *caption);

/// Draws consecutive tiles in reading order, with the top left one at the cursor.
void draw_block(u8 first_tile, u8 width, u8 height);

/// Columns count from the right, as in FIELD.
void clear_column(u8 column);
void clear_footer(void);
