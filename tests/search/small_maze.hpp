#pragma once

#include <fmt/format.h>

#include "search/grid.hpp"
#include "search/opening.hpp"

namespace waka::test {

/// An opening that leaves Tidepool's first maze with one star, and the pearls of its bottom right corner.
struct SmallMaze {
    SmallMaze() {
        constexpr int kPearl = 0x10, kStar = 0x14;
        replay::Timeline timeline =
            search::play_opening(replay::launch({.roms = "builtin"}, search::default_opening()));
        search::play_route(timeline, {.end = 600});
        for (int address = 0x4040; address < 0x43c0; ++address) {
            const int tile = timeline.machine().peek(address);
            const int x = 27 - (address - 0x4040) / 32, y = address % 32 + 2;
            if (tile == kPearl && x >= 21 && y >= 26) {
                ++pearls;
            } else if (tile == kPearl || (tile == kStar && (x != 1 || y != 26))) {
                script += fmt::format("600 poke {:x}=40\n", address);
            }
        }
        script += fmt::format("600 poke 4e0e={:x}\n", 244 - pearls - 1);
    }

    std::string script = "400 coin1\n405 -\n450 start1\n455 -\n";
    int pearls = 0;
};

}  // namespace waka::test
