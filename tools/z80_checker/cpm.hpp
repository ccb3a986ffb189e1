#pragma once

#include "host/files.hpp"

namespace waka::z80_checker {

/// Four times what the longest of the usual instruction exercisers takes.
constexpr u64 kDefaultTStateLimit = 200'000'000'000;

/// Runs a CP/M program to its jump to 0, printing its output and then `T-states: N`. A BDOS call costs only
/// its RET. Throws a UserError if the program cannot end, passes `limit`, or needs more of CP/M than
/// printing.
void run_cpm_program(const Path& file, u64 limit);

}  // namespace waka::z80_checker
