#pragma once

#include <array>
#include <span>

#include "board/graphics.hpp"
#include "board/kits.hpp"
#include "board/rom_image.hpp"
#include "z80/predecoded.hpp"

namespace waka::board {

/// A set's chips, decoded once for any number of machines to share.
struct Roms {
    explicit Roms(const RomImage& image) : program(image), graphics(image), waves(image.waves) {
        if (program.has_traps()) return;
        const std::span map = program.map(true);
        code.add(0x0000, map.first(0x4000));
        code.add(0x8000, map.last(0x4000));
    }

    Program program;
    z80::Predecoded code;
    Graphics graphics;
    std::array<u8, 256> waves;
};

}  // namespace waka::board
