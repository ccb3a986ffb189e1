#pragma once

#include "search/grid.hpp"

namespace waka::search {

/// What one step has shown of the maze.
struct Sighting {
    Cell from;
    int way;
    bool is_open;
    /// What `from` showed before he came, if that is known, and whether it had changed when he left.
    int tile = kNoTile;
    bool changed = false;
};

/// What has been learnt by walking: the ways out of each cell, and which tiles are items. An item is a tile
/// that changes when the player passes over it.
class Chart {
public:
    enum class Exit : u8 { Unknown, Open, Closed };
    enum class Items : u8 { All, Scarce };

    void learn(const Sighting& sighting);
    void learn_gain(i64 gain);

    /// Forgets the ways if this maze does not look like the last, and counts each kind of item in it.
    void enter_maze(const board::State& state);
    /// A wall may have been a pause or a slip, so after a failure each is tried again.
    void doubt_walls() { refusals_ = {}; }

    [[nodiscard]] Exit exit(Cell cell, int way) const;

    [[nodiscard]] bool knows_items() const { return knows_items_; }
    [[nodiscard]] bool is_item(int tile, Items which) const;
    [[nodiscard]] int items_left(const board::State& state, Items which) const;
    /// The ends of the rows of items. Each row that is left apart will take a trip of its own.
    [[nodiscard]] int loose_ends(const board::State& state) const;

    /// The steps to the nearest item, or else to somewhere unexplored, without starting by `barred_way`.
    [[nodiscard]] int distance(const board::State& state, Cell from, Items which, int barred_way) const;

    /// The least by which `maximize` has risen, which is taken for the worth of a common item.
    [[nodiscard]] i64 least_gain() const { return least_gain_; }

private:
    struct Kind {
        u64 visits = 0, changes = 0;
        int at_start = 0;
        bool is_item = false;
    };

    std::array<std::array<bool, kWays>, kCells> open_{};
    std::array<std::array<u8, kWays>, kCells> refusals_{};
    std::array<Kind, kNoTile + 1> kinds_{};
    std::array<int, kCells> first_look_{};
    bool knows_items_ = false;
    i64 least_gain_ = 0;
};

}  // namespace waka::search
