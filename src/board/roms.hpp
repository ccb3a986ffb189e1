#pragma once

#include <array>

#include "board/graphics.hpp"
#include "board/kits.hpp"
#include "board/rom_image.hpp"

namespace waka::board {

/// A set's chips, decoded once for any number of machines to share.
struct Roms {
    explicit Roms(const RomImage& image) : program(image), graphics(image), waves(image.waves) {}

    Program program;
    Graphics graphics;
    std::array<u8, 256> waves;
};

}  // namespace waka::board
