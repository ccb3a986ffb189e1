#pragma once

#include <array>
#include <vector>

#include "board/program.hpp"
#include "board/video/graphics.hpp"
#include "z80/threaded/predecoded.hpp"

namespace waka::board {

/// A set's chips, decoded once for any number of machines to share.
struct Roms {
    explicit Roms(const RomImage& chips);

    RomImage image;
    Program program;
    Graphics graphics;
    std::array<u8, 256> waves;                // the PROM at 1M
    std::vector<z80::Predecoded> predecoded;  // each bank, for the fast path
};

}  // namespace waka::board
