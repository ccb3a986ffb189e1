#pragma once

#include <string>

#include "board/machine.hpp"
#include "expr/symbols.hpp"

namespace waka::debug {

/// The line of a CPU trace, with its newline, for what the machine does next: frame, T-state, address,
/// instruction, the registers before it, and the routine. The frame must have begun.
/// Empty while a HALT goes on.
std::string cpu_trace_line(const board::Machine& machine, const expr::Symbols& symbols);

}  // namespace waka::debug
