// Positions, tiles and speeds. The routines are in motion.s, since every step of every actor calls them.
#pragma once

#include "ram.h"

/// The tile pair of the screen's column `x` and row `y`.
#define TILE_H(x) (59 - (x))
#define TILE_V(y) ((y) + 30)
#define TILE_AT(x, y) PAIR(TILE_V(y), TILE_H(x))

/// The low three bits of both bytes of a position in the middle of a tile.
#define CENTRE 4
#define IS_CENTRED(coordinate) ((u8)((coordinate) & 7) == CENTRE)
#define PIXEL_H(x) ((u8)(8 * (29 - (x)) + CENTRE))
#define PIXEL_V(y) ((u8)(8 * ((y) - 2) + CENTRE))
/// The line between the maze's two middle columns.
#define MIDDLE_H 0x80

#define TUNNEL_ROW 17
#define FIRST_WALL_TILE 0xc0

/// Whether a tile's `h` is at the edge of the screen or beyond, where there is no way up or down.
#define IS_TUNNEL_MOUTH(h) ((u8)((h) - TILE_H(26)) >= 26)

/// A step in each Direction.
extern const u16 direction_vectors[4];

u16 position_to_tile(u16 position);
u8 *tile_to_address(u16 tile);

/// Adds the bytes separately, with no carry between them.
u16 add_pairs(u16 a, u16 b);

u16 squared_distance(u16 a, u16 b);

/// Whether the tile one `vector` away from `tile` is a wall.
bool is_wall_beside(u16 tile, u16 vector);

/// Rotates the pattern, and says whether its owner moves in this half-frame.
bool take_step(Speed *speed);
