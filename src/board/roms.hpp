#pragma once

#include <array>
#include <vector>

#include "board/fast/access_map.hpp"
#include "board/program.hpp"
#include "board/video/graphics.hpp"
#include "z80/threaded/predecoded.hpp"

namespace waka::board {

/// A set's chips, decoded once for any number of machines to share.
struct Roms {
    explicit Roms(const RomImage& chips);

    /// See Picture::turn.
    [[nodiscard]] int turn() const { return static_cast<int>(image.monitor); }

    /// The art that shows in that bank.
    [[nodiscard]] const Graphics& graphics_for(const KitState& kit) const {
        return kit.bank < graphics_by_bank.size() ? graphics_by_bank[kit.bank] : graphics;
    }

    RomImage image;
    Program program;
    Graphics graphics;
    std::vector<Graphics> graphics_by_bank;   // empty unless the kit switches the art too
    std::array<u8, 256> waves;                // the PROM at 1M
    std::vector<z80::Predecoded> predecoded;  // each bank, for the fast path
    AccessMap access_map;
};

}  // namespace waka::board
