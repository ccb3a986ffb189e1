#pragma once

#include "lab/lessons/take.hpp"

/// Places in whatever maze is loaded, for the lessons' scenes.
namespace waka::lab {

/// That many tiles on, walls or not.
ghosts::Tile ahead_of(ghosts::Pose pose, int tiles);

/// Where a level corridor of that many more tiles begins, clear of the tunnel and its slowness.
std::vector<ghosts::Pose> corridors(const Take& take, int length);

/// Tiles far enough from the edges for targets around them to be on the screen.
std::vector<ghosts::Tile> inner_tiles(const Take& take);

/// Starts from `nearest` to `farthest` tiles away, in a straight line.
std::vector<ghosts::Pose> starts_around(const Take& take, ghosts::Tile tile, int nearest, int farthest);

std::vector<ghosts::Tile> energizers(const Take& take);

/// Steers Pac-Man to an energizer. False if no fright begins.
bool eat_energizer(Take& take, ghosts::Tile energizer);

}  // namespace waka::lab
