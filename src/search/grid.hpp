#pragma once

#include "board/state.hpp"

/// The board's 32 by 32 tiles over which a sprite can lie, upright. The last four columns are off the screen.
namespace waka::search {

constexpr int kGridSide = 32, kShownColumns = 28, kCells = kGridSide * kGridSide;
constexpr int kRowsAboveGrid = 2;

/// Clockwise from up, as `pushed` takes them.
constexpr int kWays = 4, kNoWay = -1;
constexpr int opposite(int way) { return way ^ 2; }

/// From the grid's top left corner. Both wrap, as a sprite does.
struct Pixel {
    u8 x = 0, y = 0;
    bool operator==(const Pixel&) const = default;
};

struct Cell {
    int x = 0, y = 0;

    static Cell under(Pixel pixel) { return {pixel.x / 8, pixel.y / 8}; }

    [[nodiscard]] int index() const { return y * kGridSide + x; }
    [[nodiscard]] bool is_shown() const { return x < kShownColumns; }

    [[nodiscard]] Cell beside(int way) const {
        return {(x + (way == 1) - (way == 3)) & (kGridSide - 1),
                (y + (way == 2) - (way == 0)) & (kGridSide - 1)};
    }

    /// kNoWay unless they are neighbours.
    [[nodiscard]] int way_to(Cell other) const {
        for (int way = 0; way < kWays; ++way) {
            if (beside(way) == other) return way;
        }
        return kNoWay;
    }

    bool operator==(const Cell&) const = default;
};

/// The code of a cell that is off the screen.
constexpr int kNoTile = 256;

inline int tile_at(const board::State& state, Cell cell) {
    return cell.is_shown() ? state.ram[0x40 + (kShownColumns - 1 - cell.x) * kGridSide + cell.y] : kNoTile;
}

}  // namespace waka::search
