#pragma once

#include "board/bus.hpp"
#include "board/step.hpp"

namespace waka::board {

/// Runs one instruction, interrupt entry or HALT fetch with no shortcut, and logs its accesses.
void run_one_step(Bus& bus, Step& step);

}  // namespace waka::board
