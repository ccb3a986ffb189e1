#include "search/chart.hpp"

#include <algorithm>
#include <vector>

namespace waka::search {
namespace {

constexpr u8 kRefusalsOfAWall = 2;
constexpr int kMostOfAScarceKind = 8;
/// More than a banner's worth.
constexpr int kTilesOfANewMaze = 32;
/// An item that is known to be there comes before a guess.
constexpr int kUnexploredSteps = 16;

Cell cell_number(int index) { return {index % kGridSide, index / kGridSide}; }

}  // namespace

void Chart::learn(const Sighting& sighting) {
    if (!sighting.is_open) {
        u8& refusals = refusals_[sighting.from.index()][sighting.way];
        if (refusals < kRefusalsOfAWall) ++refusals;
        return;
    }
    open_[sighting.from.index()][sighting.way] = true;
    open_[sighting.from.beside(sighting.way).index()][opposite(sighting.way)] = true;
    if (sighting.tile == kNoTile) return;
    Kind& kind = kinds_[sighting.tile];
    ++kind.visits;
    kind.changes += sighting.changed ? 1 : 0;
    kind.is_item = 2 * kind.changes > kind.visits;
    knows_items_ = knows_items_ || kind.is_item;
}

void Chart::learn_gain(i64 gain) {
    if (gain > 0 && (least_gain_ == 0 || gain < least_gain_)) least_gain_ = gain;
}

void Chart::enter_maze(const board::State& state) {
    for (Kind& kind : kinds_) kind.at_start = 0;
    int differences = 0;
    for (int index = 0; index < kCells; ++index) {
        const int tile = tile_at(state, cell_number(index));
        ++kinds_[tile].at_start;
        differences += tile != first_look_[index] && !kinds_[tile].is_item ? 1 : 0;
        first_look_[index] = tile;
    }
    if (differences < kTilesOfANewMaze) return;
    open_ = {};
    refusals_ = {};
}

Chart::Exit Chart::exit(Cell cell, int way) const {
    if (open_[cell.index()][way]) return Exit::Open;
    return refusals_[cell.index()][way] == kRefusalsOfAWall ? Exit::Closed : Exit::Unknown;
}

bool Chart::is_item(int tile, Items which) const {
    const Kind& kind = kinds_[tile];
    return kind.is_item && kind.at_start > 0 && (which == Items::All || kind.at_start <= kMostOfAScarceKind);
}

int Chart::items_left(const board::State& state, Items which) const {
    int count = 0;
    for (int x = 0; x < kShownColumns; ++x) {
        for (int y = 0; y < kGridSide; ++y) count += is_item(tile_at(state, {x, y}), which) ? 1 : 0;
    }
    return count;
}

int Chart::loose_ends(const board::State& state) const {
    int ends = 0;
    for (int index = 0; index < kCells; ++index) {
        const Cell cell = cell_number(index);
        if (!is_item(tile_at(state, cell), Items::All)) continue;
        int neighbours = 0;
        for (int way = 0; way < kWays; ++way)
            neighbours += is_item(tile_at(state, cell.beside(way)), Items::All) ? 1 : 0;
        ends += neighbours == 0 ? 2 : neighbours % 2;
    }
    return ends;
}

int Chart::distance(const board::State& state, Cell from, Items which, int barred_way) const {
    std::array<bool, kCells> seen{};
    std::vector<std::pair<Cell, int>> queue{{from, 0}};
    seen[from.index()] = true;
    int nearest = kCells;
    for (std::size_t next = 0; next < queue.size() && queue[next].second < nearest; ++next) {
        const auto [cell, steps] = queue[next];
        for (int way = 0; way < kWays; ++way) {
            const Exit kind = exit(cell, way);
            if (kind == Exit::Closed || (steps == 0 && way == barred_way)) continue;
            const Cell neighbour = cell.beside(way);
            if (is_item(tile_at(state, neighbour), which)) return steps + 1;
            if (kind == Exit::Unknown) {
                nearest = std::min(nearest, steps + kUnexploredSteps);
            } else if (!seen[neighbour.index()]) {
                seen[neighbour.index()] = true;
                queue.emplace_back(neighbour, steps + 1);
            }
        }
    }
    return nearest;
}

}  // namespace waka::search
