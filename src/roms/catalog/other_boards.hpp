#pragma once

#include "base/error.hpp"
#include "roms/readers/dump.hpp"

namespace waka::roms {

/// A relative of Pac-Man on a board that waka does not emulate.
struct OtherBoard {
    std::string_view name;  // MAME's
    std::string_view title;
    std::string_view reason;
};

/// By name in any letter case, or null.
const OtherBoard* find_other_board(std::string_view name);

struct Sighting {
    const OtherBoard* board = nullptr;
    bool by_content = false;  // or else all of its program is there by name and size
    /// The files that give it away.
    std::vector<const DumpFile*> files;
};

/// The game for another board that the dump most looks like, if any.
Sighting sight_other_board(const Dump& dump);

UserError not_emulated(std::string_view place, const OtherBoard& board);

}  // namespace waka::roms
