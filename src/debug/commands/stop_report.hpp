#pragma once

#include <string>

#include "debug/engine.hpp"

namespace waka::debug {

/// Such as `step`, or `watchpoint 2: 0120 <main+3> wrote 03 to 4e14 <lives>`.
std::string describe_reason(Engine& engine, const Stop& stop);

/// Whole lines: the line of C, where there is one, and what the CPU does next.
std::string describe_place(Engine& engine);

/// `stopped: pc=0123 frame=4 cycle=202760 REASON`, with its newline. Scripts rely on it.
std::string stopped_line(const board::State& state, std::string_view reason);

}  // namespace waka::debug
