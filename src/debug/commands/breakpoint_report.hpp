#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "debug/engine.hpp"

namespace waka::debug {

/// What `catch` calls each HardwareEvent.
constexpr std::array<std::string_view, kEventCount> kEventNames{"interrupt", "port",      "scanline",
                                                                "watchdog",  "rom-write", "stack"};

/// Such as `watch 4e14 <lives> if a == 0`.
std::string describe_breakpoint(const Breakpoint& breakpoint, const expr::Symbols& symbols);

/// Such as ` do print a; continue`, or nothing.
std::string describe_actions(const Breakpoint& breakpoint);

/// A line for each.
std::string describe_changes(std::span<const BreakpointChange> changes, const expr::Symbols& symbols);

}  // namespace waka::debug
