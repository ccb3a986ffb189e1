#include "lab/lessons/places.hpp"

#include <algorithm>
#include <iterator>

namespace waka::lab {
namespace {

using namespace ghosts;

constexpr int kTunnelLength = 6;
constexpr u64 kMostFramesToEnergizer = 400;

template <class T>
std::vector<T> those_of(const std::vector<T>& all, const auto& test) {
    std::vector<T> some;
    std::ranges::copy_if(all, std::back_inserter(some), test);
    return some;
}

bool is_in_tunnel(const Maze& maze, Tile tile) {
    return maze.has({0, tile.y}) && (tile.x < kTunnelLength || tile.x >= kMazeWidth - kTunnelLength);
}

}  // namespace

Tile ahead_of(Pose pose, int tiles) {
    for (; tiles > 0; --tiles) pose.tile = neighbour(pose.tile, pose.way);
    return pose.tile;
}

std::vector<Pose> corridors(const Take& take, int length) {
    return those_of(take.maze().starts(), [&](Pose start) {
        for (int i = 0; i <= length; ++i) {
            const Tile tile = ahead_of(start, i);
            if (!take.maze().has(tile) || tile.y != start.tile.y || is_in_tunnel(take.maze(), tile))
                return false;
        }
        return true;
    });
}

std::vector<Tile> inner_tiles(const Take& take) {
    return those_of(take.maze().tiles(),
                    [](Tile tile) { return tile.x >= 8 && tile.x <= 19 && tile.y >= 11 && tile.y <= 26; });
}

std::vector<Pose> starts_around(const Take& take, Tile tile, int nearest, int farthest) {
    return those_of(take.maze().starts(), [&](Pose start) {
        const int distance = squared_distance(start.tile, tile);
        return distance >= nearest * nearest && distance <= farthest * farthest &&
               !is_in_tunnel(take.maze(), start.tile);
    });
}

std::vector<Tile> energizers(const Take& take) {
    return those_of(take.maze().tiles(),
                    [&](Tile tile) { return byte_at(take.ram(), tile_address(tile)) == kEnergizerTile; });
}

bool eat_energizer(Take& take, Tile energizer) {
    take.steer_to(energizer);
    return take.run_until(kMostFramesToEnergizer, [&] {
        take.steer_to(energizer);
        return fright_frames_left(take.ram()) > 0;
    });
}

}  // namespace waka::lab
