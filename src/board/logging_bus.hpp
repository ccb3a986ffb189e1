#pragma once

#include "board/bus.hpp"

namespace waka::board {

/// Runs one instruction, interrupt entry or HALT fetch with no shortcut, and logs its accesses.
void run_one_step(Wiring& wiring, Step& step);

}  // namespace waka::board
