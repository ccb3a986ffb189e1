#include "ghosts/sandbox/maze.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "ghosts/steering.hpp"

namespace waka::ghosts {

Maze::Maze(const RamDump& ram) {
    std::vector<Tile> waiting{kHouseDoor, pacman_tile(ram)};
    while (!waiting.empty()) {
        const Tile tile = waiting.back();
        waiting.pop_back();
        if (!is_in_maze_area(tile) || has(tile) || is_wall(ram, tile)) continue;
        has_[cell_of(tile)] = true;
        for (const Direction way : kDirections) waiting.push_back(beside(tile, way));
    }
    for (int cell = 0; cell < kCells; ++cell) {
        if (has_[cell]) tiles_.push_back({cell % kMazeWidth, cell / kMazeWidth});
    }
    for (const Tile tile : tiles_) {
        for (const Direction way : kDirections) {
            if (is_open({tile, way})) starts_.push_back({tile, way});
        }
    }
}

Tile Maze::beside(Tile tile, Direction way) {
    const Tile next = neighbour(tile, way);
    return {(next.x + kMazeWidth) % kMazeWidth, next.y};
}

std::optional<std::size_t> Maze::index_of_start(Pose pose) const {
    if (!is_open(pose)) return std::nullopt;
    const auto rank = [](Pose each) { return std::tuple(each.tile.y, each.tile.x, each.way); };
    return std::ranges::lower_bound(starts_, rank(pose), {}, rank) - starts_.begin();
}

std::optional<Direction> Maze::way_to(Tile from, Tile goal) const {
    if (!has(goal)) return std::nullopt;
    std::array<bool, kCells> seen{};
    seen[cell_of(goal)] = true;
    std::vector<Tile> reached{goal};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        for (const Direction way : kDirections) {
            const Tile tile = beside(reached[next], way);
            if (!has(tile) || std::exchange(seen[cell_of(tile)], true)) continue;
            if (tile == from) return opposite(way);
            reached.push_back(tile);
        }
    }
    return std::nullopt;
}

}  // namespace waka::ghosts
