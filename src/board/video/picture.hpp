#pragma once

#include <array>
#include <span>

#include "board/video/palette.hpp"

namespace waka::board {

/// One frame as palette indices, kept in the 8x8 cells in which it is drawn.
/// The monitor lies on its side: a raster line is an upright column, and lines advance leftward.
struct Picture {
    static constexpr int kWidth = 224, kHeight = 288;  // upright
    static constexpr int kBands = kWidth / 8;          // runs of 8 raster lines
    static constexpr int kCellsPerBand = kHeight / 8;

    /// Indexed by `8 * line + pixel along the line`.
    using Cell = std::array<u8, 64>;

    /// The palette index of an upright pixel, from the top left.
    [[nodiscard]] u8 index_at(int x, int y) const {
        const int line = kWidth - 1 - x;
        return cells[line / 8][y / 8][line % 8 * 8 + y % 8];
    }

    [[nodiscard]] Rgb colour_at(int x, int y) const { return palette[index_at(x, y)]; }

    /// Upright RGB bytes, top row first.
    void to_rgb(std::span<u8, kWidth * kHeight * 3> out) const;

    /// Upright 0xffRRGGBB words, top row first.
    void to_argb(std::span<u32, kWidth * kHeight> out) const;

    /// In degrees clockwise. "Upright" here always means as on Pac-Man's monitor, and whatever shows the
    /// picture to people turns it by this.
    int turn = 0;
    Palette palette{};
    std::array<std::array<Cell, kCellsPerBand>, kBands> cells{};
};

/// A bit for each cell of each band.
using CellMask = std::array<u64, Picture::kBands>;

}  // namespace waka::board
