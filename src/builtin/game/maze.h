// The maze on the screen, and each player's memory of what has been eaten in it.
#pragma once

#include "types.h"

#define DOTS_PER_LEVEL 244

/// Puts back all of the current player's pearls and stars, for the next time that the maze is drawn.
void refill_maze(void);

/// These suit sweep().
void draw_maze_column(u8 column);
void light_maze_column(u8 column);

/// Takes the pearl or star at `cell`, a pointer into tile RAM, out of the maze.
void empty_cell(u8 *cell);

/// Writes eight letters in the water below the den.
void show_banner(const char *text);
void hide_banner(void);

void twinkle_stars(void);
