#pragma once

#include <optional>
#include <vector>

#include "ghosts/facts.hpp"

namespace waka::ghosts {

constexpr int kMazeWidth = 28, kMazeTop = 3, kMazeBottom = 33;

constexpr bool is_in_maze_area(Tile tile) {
    return tile.x >= 0 && tile.x < kMazeWidth && tile.y >= kMazeTop && tile.y <= kMazeBottom;
}

/// A tile, and a way to face on it.
struct Pose {
    Tile tile;
    Direction way = Direction::Right;
    bool operator==(const Pose&) const = default;
};

/// The visible tiles that can be walked to, which leaves out the house and the hollows in the walls.
class Maze {
public:
    explicit Maze(const RamDump& ram);

    /// The next visible tile, which for a tunnel is at its other end.
    static Tile beside(Tile tile, Direction way);

    [[nodiscard]] bool has(Tile tile) const { return is_in_maze_area(tile) && has_[cell_of(tile)]; }
    [[nodiscard]] bool is_open(Pose pose) const { return has(pose.tile) && has(beside(pose.tile, pose.way)); }

    /// Row by row.
    [[nodiscard]] const std::vector<Tile>& tiles() const { return tiles_; }

    /// Each tile with each of its open exits.
    [[nodiscard]] const std::vector<Pose>& starts() const { return starts_; }
    [[nodiscard]] std::optional<std::size_t> index_of_start(Pose pose) const;

    /// The first step of a shortest walk. Absent at the goal, or if there is no walk.
    [[nodiscard]] std::optional<Direction> way_to(Tile from, Tile goal) const;

private:
    static constexpr int kCells = kMazeWidth * (kMazeBottom + 1);
    static int cell_of(Tile tile) { return tile.y * kMazeWidth + tile.x; }

    std::array<bool, kCells> has_{};
    std::vector<Tile> tiles_;
    std::vector<Pose> starts_;
};

}  // namespace waka::ghosts
