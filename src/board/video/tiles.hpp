#pragma once

#include <array>

#include "board/kits/kit.hpp"

/// The tile layer: 36 by 28 opaque cells. Lines and pixels are the raster's: upright, pixel `i` of line `j`
/// lies `i` from the top and `j` from the right. The Beam draws them, and the CellRenderer as a shortcut.
namespace waka::board {

/// The offset into tile and colour RAM of a cell, which is the work of the VRAM addresser (NVC284) [MAME].
/// The maze runs along the beam; the two cells at each end of a band, which are the score and credit rows
/// upright, run across it.
constexpr int tile_offset(int band, int cell) {
    if (cell < 2) return 0x3c2 + 32 * cell + band;
    if (cell >= 34) return 0x002 + 32 * (cell - 34) + band;
    return 0x040 + 32 * band + (cell - 2);
}

/// The reverse. The 16 offsets that are never shown give 28 or more.
constexpr int band_of_tile(int offset) {
    return offset < 0x040 || offset >= 0x3c0 ? (offset - 2) & 31 : offset / 32 - 2;
}

/// A byte of art holds four pixels: their high bits in its top nibble, their low bits in the bottom one.
constexpr u8 pen_in(u8 byte, int pixel) {
    return (byte >> (7 - pixel % 4) & 1) << 1 | (byte >> (3 - pixel % 4) & 1);
}

/// The reverse.
constexpr u8 with_pen(u8 byte, int pixel, u8 pen) {
    const int shift = 3 - pixel % 4;
    return (byte & ~(0x11 << shift)) | ((pen & 2) << 3 | (pen & 1)) << shift;
}

/// Which byte of the graphics chips holds a pixel of a tile.
constexpr int tile_byte(int code, int line, int pixel) { return 16 * code + line + (pixel < 4 ? 8 : 0); }

/// The ROM at 5E, unpacked to a byte for each 2-bit pen.
class TileRom {
public:
    static constexpr int kTiles = 256;

    explicit TileRom(const GraphicsChips& chips);

    /// A tile's 8 lines of 8 pens; `flipped` turns it by 180 degrees.
    [[nodiscard]] const u8* pens(u8 code, bool flipped = false) const { return pens_[flipped][code].data(); }

private:
    std::array<std::array<std::array<u8, 64>, kTiles>, 2> pens_{};
};

}  // namespace waka::board
