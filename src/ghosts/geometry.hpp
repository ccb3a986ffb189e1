#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/types.hpp"

namespace waka::ghosts {

/// Numbered as the game numbers them: clockwise.
enum class Direction : u8 { Right, Down, Left, Up };
constexpr std::array<std::string_view, 4> kDirectionNames{"right", "down", "left", "up"};

constexpr std::array<Direction, 4> kDirections{Direction::Right, Direction::Down, Direction::Left,
                                               Direction::Up};

constexpr std::string_view name_of(Direction way) { return kDirectionNames[static_cast<int>(way)]; }
constexpr Direction direction_of(int number) { return static_cast<Direction>(number & 3); }
constexpr Direction opposite(Direction way) { return direction_of(static_cast<int>(way) ^ 2); }

/// A position as the game keeps it: `v` grows downward and `h` leftward.
struct Pair {
    u8 v = 0, h = 0;

    static constexpr Pair of_word(int word) { return {static_cast<u8>(word), static_cast<u8>(word >> 8)}; }
    [[nodiscard]] constexpr u16 word() const { return static_cast<u16>(h << 8 | v); }
    bool operator==(const Pair&) const = default;
};

/// An upright screen tile. The maze is x 0-27, y 3-33; targets and the tunnel reach beyond it.
struct Tile {
    int x = 0, y = 0;
    bool operator==(const Tile&) const = default;
};

constexpr Tile tile_of(Pair tile_pair) { return {59 - tile_pair.h, tile_pair.v - 30}; }
constexpr Pair pair_of(Tile tile) { return {static_cast<u8>(tile.y + 30), static_cast<u8>(59 - tile.x)}; }

constexpr Tile tile_under(Pair pixels) {
    return tile_of({static_cast<u8>(pixels.v / 8 + 0x20), static_cast<u8>(pixels.h / 8 + 0x1e)});
}

constexpr Pair centre_pixels(Tile tile) {
    return {static_cast<u8>(8 * tile.y - 12), static_cast<u8>(236 - 8 * tile.x)};
}

/// The upright screen's pixel, in the shape of a Tile.
constexpr Tile screen_pixel(Pair pixels) { return {239 - pixels.h, pixels.v + 16}; }

constexpr Pair vector_of(Direction way) {
    return Pair::of_word(std::array{0xff00, 0x0001, 0x0100, 0x00ff}[static_cast<int>(way)]);
}

/// Such as `(13,26)`.
inline std::string words_for(Tile tile) {
    return '(' + std::to_string(tile.x) + ',' + std::to_string(tile.y) + ')';
}

/// Each coordinate wraps as a byte, as in the game.
constexpr Tile neighbour(Tile tile, Direction way) {
    constexpr std::array<Tile, 4> kSteps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};
    const Tile step = kSteps[static_cast<int>(way)];
    return tile_of(pair_of({tile.x + step.x, tile.y + step.y}));
}

constexpr int squared_distance(Tile a, Tile b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

}  // namespace waka::ghosts
