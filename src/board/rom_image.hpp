#pragma once

#include <array>

#include "board/kits/kit.hpp"

namespace waka::board {

/// How a game's monitor stands: the degrees clockwise by which Pac-Man's picture must be turned to suit it.
enum class Monitor : u16 { AsPacMan = 0, OtherSide = 180, Level = 270 };

/// The contents of every chip, as dumped, and the cabinet that they are in. An empty socket holds zeros.
struct RomImage {
    const Kit* kit = &kNoKit;
    const ControlPanel* panel = &kPacmanPanel;
    Monitor monitor = Monitor::AsPacMan;
    ProgramChips program = Bytes(kit->program_size);
    Bytes graphics = Bytes(kit->graphics_size);
    std::array<u8, 32> palette{};
    std::array<u8, 256> lookup{};
    std::array<u8, 256> waves{};

    bool operator==(const RomImage&) const = default;
};

}  // namespace waka::board
