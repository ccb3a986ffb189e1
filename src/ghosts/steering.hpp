#pragma once

#include <vector>

#include "ghosts/facts.hpp"

/// How a ghost finds its way: its target, its choice at each tile, and the path that follows from them.
namespace waka::ghosts {

constexpr Tile kHouseDoor{13, 14};
constexpr std::array<Tile, 4> kCorners{{{25, -1}, {2, -1}, {27, 34}, {0, 34}}};

/// Clyde gives up the chase when he is nearer to Pac-Man than this many tiles.
constexpr int kClydeRadius = 8;

/// How far ahead of Pac-Man Pinky aims, and Inky's pivot lies.
constexpr int kPinkyLead = 4, kInkyLead = 2;

/// `tiles` ahead of Pac-Man by the game's 16-bit sum, whose carry turns "up" into "up and left".
Tile ahead_of_pacman(const RamDump& ram, int tiles);

/// By the written rules, which a Watcher may know better than. Absent for a ghost that is frightened or in
/// the house.
std::optional<Tile> target(const RamDump& ram, Ghost ghost);

bool is_wall(const RamDump& ram, Tile tile);

/// A ghost that leaves such a tile goes straight on through the next one, unless it is blue or eyes.
bool is_no_turn_zone(const RamDump& ram, Tile tile);

/// Whether a ghost that leaves the centre of `from` chooses its way out of the next tile.
bool chooses_on_leaving(const RamDump& ram, Tile from, bool blue);

/// The look-ahead tile after `from`, through the tunnel too.
Tile next_look_ahead(Tile from, Direction way);

/// One of the four ways out of a tile.
struct Candidate {
    enum class Bar : u8 { None, Behind, Wall };

    Direction way;
    Tile tile;
    Bar bar;
};

/// In the order that wins ties: up, left, down, right.
using Candidates = std::array<Candidate, 4>;

Candidates candidates(const RamDump& ram, Tile tile, Direction incoming);

/// The open way that is nearest to `goal`. Absent where none is open, which only the kill screen has.
std::optional<Direction> nearest_way(const Candidates& ways, Tile goal);

/// A frightened ghost's way: the first open one, clockwise from a random first try.
std::optional<Direction> first_open_way(const Candidates& ways, Direction first_try);

/// More than any maze needs; it ends the walk through RAM that holds no maze.
constexpr std::size_t kMaxPathTiles = 1024;

/// From the look-ahead tile until the ghost arrives or would repeat itself, if its goal stayed put.
/// Without a goal it ends after the committed turn, and it is empty for a ghost that does not steer.
std::vector<Tile> path(const RamDump& ram, Ghost ghost, std::optional<Tile> goal);

}  // namespace waka::ghosts
