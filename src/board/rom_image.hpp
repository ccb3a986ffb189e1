#pragma once

#include <array>

#include "base/types.hpp"

namespace waka::board {

/// What sits between the CPU and the program ROMs.
enum class Kit : u8 { None, MsPacman, MsPacmanBootleg, PacPlus };

/// The contents of every chip, as dumped. An empty socket holds zeros.
struct RomImage {
    Kit kit = Kit::None;
    /// By Z80 address. The Ms. Pac-Man kit's u5, u6 and u7 lie at 8000, 9000 and b000, still scrambled.
    std::array<u8, 0xc000> program{};
    std::array<u8, 0x2000> graphics{};  // tiles, then sprites
    std::array<u8, 32> palette{};
    std::array<u8, 256> lookup{};
    std::array<u8, 256> waves{};

    bool operator==(const RomImage&) const = default;
};

}  // namespace waka::board
