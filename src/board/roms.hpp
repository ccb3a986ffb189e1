#pragma once

#include <array>
#include <vector>

#include "board/video/graphics.hpp"
#include "board/program.hpp"
#include "board/rom_image.hpp"
#include "z80/threaded/predecoded.hpp"

namespace waka::board {

/// A set's chips, decoded once for any number of machines to share.
class Roms {
public:
    explicit Roms(const RomImage& image);

    [[nodiscard]] const z80::Predecoded& code(bool kit_decodes) const {
        return kit_decodes ? code_.back() : code_.front();
    }

    Program program;
    Graphics graphics;
    std::array<u8, 256> waves;

private:
    std::vector<z80::Predecoded> code_;  // one for each map that the program can show
};

}  // namespace waka::board
