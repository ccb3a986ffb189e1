#pragma once

#include <array>

#include "board/kits/kit.hpp"

namespace waka::board {

/// The contents of every chip, as dumped. An empty socket holds zeros.
struct RomImage {
    const Kit* kit = &kNoKit;
    ProgramChips program{};
    GraphicsChips graphics{};
    std::array<u8, 32> palette{};
    std::array<u8, 256> lookup{};
    std::array<u8, 256> waves{};

    bool operator==(const RomImage&) const = default;
};

}  // namespace waka::board
