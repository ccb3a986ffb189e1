#pragma once

#include <array>

#include "base/types.hpp"

namespace waka::reference {

/// The ROMs and PROMs of a board with no kit.
struct Chips {
    std::array<u8, 0x4000> program{};   // 6E, 6F, 6H, 6J
    std::array<u8, 0x2000> graphics{};  // 5E, 5F
    std::array<u8, 32> palette{};       // 7F
    std::array<u8, 256> lookup{};       // 4A
    std::array<u8, 256> waves{};        // 1M
};

}  // namespace waka::reference
