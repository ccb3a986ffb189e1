#include "ghosts/steering.hpp"

#include <algorithm>

namespace waka::ghosts {
namespace {

constexpr int kLeftMouth = 0, kRightMouth = 27;
constexpr int kLeftmost = -2, kRightmost = 29;  // the tunnel has two hidden tiles on each side

Tile inky_target(const RamDump& ram) {
    const Tile pivot = ahead_of_pacman(ram, kInkyLead);
    const Tile blinky = look_ahead(ram, Ghost::Blinky);
    return tile_of(pair_of({2 * pivot.x - blinky.x, 2 * pivot.y - blinky.y}));
}

Tile clyde_target(const RamDump& ram) {
    const int distance = squared_distance(pacman_tile(ram), look_ahead(ram, Ghost::Clyde));
    return distance >= kClydeRadius * kClydeRadius ? pacman_tile(ram) : kCorners[index_of(Ghost::Clyde)];
}

Tile chase_target(const RamDump& ram, Ghost ghost) {
    switch (ghost) {
        case Ghost::Pinky: return ahead_of_pacman(ram, kPinkyLead);
        case Ghost::Inky: return inky_target(ram);
        case Ghost::Clyde: return clyde_target(ram);
        case Ghost::Blinky: break;
    }
    return pacman_tile(ram);
}

}  // namespace

Tile ahead_of_pacman(const RamDump& ram, int tiles) {
    const int sum = word_at(ram, address::kPacmanTile) + tiles * word_at(ram, address::kPacmanVector);
    return tile_of(Pair::of_word(sum));
}

std::optional<Tile> target(const RamDump& ram, Ghost ghost) {
    switch (mode(ram, ghost)) {
        case Mode::Scatter: return kCorners[index_of(ghost)];
        case Mode::Chase: return chase_target(ram, ghost);
        // While its score shows, an eaten ghost is not eyes yet.
        case Mode::Eaten: return is_eyes(ram, ghost) ? std::optional(kHouseDoor) : std::nullopt;
        case Mode::Frightened:
        case Mode::House: break;
    }
    return std::nullopt;
}

bool is_wall(const RamDump& ram, Tile tile) { return byte_at(ram, tile_address(tile)) >= kFirstWallTile; }

bool is_no_turn_zone(const RamDump& ram, Tile tile) {
    return byte_at(ram, tile_address(tile) + (board::kColourRam - board::kTileRam)) == kNoTurnColour;
}

bool chooses_on_leaving(const RamDump& ram, Tile from, bool blue) {
    return from.x > kLeftMouth && from.x < kRightMouth && (blue || !is_no_turn_zone(ram, from));
}

Tile next_look_ahead(Tile from, Direction way) {
    if (from.x == kRightmost + 1) {
        from.x = kLeftmost;
    } else if (from.x == kLeftmost - 1) {
        from.x = kRightmost;
    }
    return neighbour(from, way);
}

Candidates candidates(const RamDump& ram, Tile tile, Direction incoming) {
    const auto candidate = [&](Direction way) -> Candidate {
        const Tile next = neighbour(tile, way);
        if (way == opposite(incoming)) return {way, next, Candidate::Bar::Behind};
        return {way, next, is_wall(ram, next) ? Candidate::Bar::Wall : Candidate::Bar::None};
    };
    using enum Direction;
    return {candidate(Up), candidate(Left), candidate(Down), candidate(Right)};
}

std::optional<Direction> nearest_way(const Candidates& ways, Tile goal) {
    const Candidate* best = nullptr;
    for (const Candidate& way : ways) {
        if (way.bar != Candidate::Bar::None) continue;
        if (best == nullptr || squared_distance(way.tile, goal) < squared_distance(best->tile, goal)) {
            best = &way;
        }
    }
    return best != nullptr ? std::optional(best->way) : std::nullopt;
}

std::optional<Direction> first_open_way(const Candidates& ways, Direction first_try) {
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Direction way = direction_of(static_cast<int>(first_try) + quarter);
        if (std::ranges::find(ways, way, &Candidate::way)->bar == Candidate::Bar::None) return way;
    }
    return std::nullopt;
}

std::vector<Tile> path(const RamDump& ram, Ghost ghost, std::optional<Tile> goal) {
    if (!steers(ram, ghost)) return {};
    // The first turn is taken from RAM, not chosen again: Pac-Man may have moved since.
    Tile at = look_ahead(ram, ghost);
    Direction way =
        reversal_pending(ram, ghost) ? opposite(direction(ram, ghost)) : next_direction(ram, ghost);
    if (!goal) return {at, next_look_ahead(at, way)};

    std::vector<Tile> tiles;
    std::vector<u32> exits;  // a tile and the way out of it fix all that follows
    while (tiles.size() < kMaxPathTiles) {
        const u32 exit = pair_of(at).word() * 4U + static_cast<u32>(way);
        if (std::ranges::find(exits, exit) != exits.end()) break;
        exits.push_back(exit);
        tiles.push_back(at);
        if (at == *goal) break;
        const bool chooses = chooses_on_leaving(ram, at, is_blue(ram, ghost));
        at = next_look_ahead(at, way);
        if (chooses) way = nearest_way(candidates(ram, at, way), *goal).value_or(way);
    }
    return tiles;
}

}  // namespace waka::ghosts
