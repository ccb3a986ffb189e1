#pragma once

#include <vector>

#include "board/program.hpp"
#include "z80/threaded/predecoded.hpp"

namespace waka::board {

/// Each bank's instructions, apart from those on a trap that leaves it: reading them has a side effect.
std::vector<z80::Predecoded> predecode(const Program& program);

}  // namespace waka::board
