#pragma once

#include <initializer_list>
#include <ostream>

#include "ghosts/lab.hpp"

namespace waka::ghosts {

/// RAM made by hand, by the original's addresses: level 1 in a chase phase, in a maze with no walls.
/// Pac-Man stands on (13,26) facing left, and the ghosts are far from him.
struct Scene {
    Scene() {
        set(0x43d3, {'I', 'H'});
        set(0x4e00, {3});
        set(0x4e04, {3});
        set(0x4da0, {1, 1, 1, 1});
        set(0x4d86, {0xa4, 0x01, 0x54, 0x06});  // the first phases end at 420 and 1620
        set(0x4dc1, {1, 0xe8, 0x03});           // the timer is at 1000
        set(0x4dbd, {0xd0, 0x02});
        put_pacman({13, 26}, Direction::Left);
        for (const Ghost ghost : kGhosts) put(ghost, {3 + 2 * index_of(ghost), 5}, Direction::Right);
    }

    void set(int address, std::initializer_list<int> bytes) {
        for (const int byte : bytes)
            ram[board::dump_offset(static_cast<u16>(address++))] = static_cast<u8>(byte);
    }

    void set_tile(int address, Tile tile) { set(address, {tile.y + 30, 59 - tile.x}); }
    void set_pixels(int address, Tile tile) { set(address, {8 * tile.y + 4 - 16, 239 - (8 * tile.x + 3)}); }
    void build_wall(Tile tile) { set(0x4040 + (27 - tile.x) * 32 + tile.y - 2, {0xd0}); }
    void ban_turns(Tile tile) { set(0x4440 + (27 - tile.x) * 32 + tile.y - 2, {0x1a}); }

    void put_pacman(Tile tile, Direction way) {
        constexpr std::array<int, 4> kVectors{0xff00, 0x0001, 0x0100, 0x00ff};
        set_tile(0x4d39, tile);
        set_pixels(0x4d08, tile);
        set(0x4d30, {static_cast<int>(way)});
        set(0x4d1c, {kVectors[static_cast<int>(way)], kVectors[static_cast<int>(way)] >> 8});
    }

    /// On the centre of `tile`, which is also its look-ahead tile.
    void put(Ghost ghost, Tile tile, Direction way) {
        const int g = index_of(ghost);
        set_pixels(0x4d00 + 2 * g, tile);
        set_tile(0x4d31 + 2 * g, tile);
        set_tile(0x4d0a + 2 * g, tile);
        set(0x4d28 + g, {static_cast<int>(way)});
        set(0x4d2c + g, {static_cast<int>(way)});
    }

    /// Shows the lab two more frames, in which the ghost comes into `tile` and chooses `out`.
    void turn(Lab& lab, Ghost ghost, Tile tile, Direction in, Direction out) {
        put(ghost, neighbour(tile, opposite(in)), in);
        lab.observe(lab.watcher().frame() + 2, ram);
        put(ghost, tile, in);
        set(0x4d2c + index_of(ghost), {static_cast<int>(out)});
        lab.observe(lab.watcher().frame() + 1, ram);
    }

    RamDump ram{};
};

inline void PrintTo(Tile tile, std::ostream* out) { *out << '(' << tile.x << ',' << tile.y << ')'; }

}  // namespace waka::ghosts
