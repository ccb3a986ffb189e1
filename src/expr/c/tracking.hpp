#pragma once

#include <map>
#include <vector>

#include "expr/c/flow.hpp"
#include "expr/c/outline.hpp"

namespace waka::expr::c {

/// The cells that hold a variable's present value, each with which of its bytes.
using Holders = std::map<Cell, int>;

/// A local as both the compiler and the source describe it.
struct Local {
    const Variable* variable;
    const Outline::Local* text;  // null if the source does not tell
};

/// Where a local is before each instruction of its function.
///
/// SDCC names a variable's registers, but not when they hold it, and it gives them to others in between. So
/// this follows the value through the machine code: from the function's entry for an argument, and otherwise
/// from the end of each line that assigns it. Wherever there is room for doubt, it gives no cells.
std::map<u16, Holders> track(const Local& local, std::span<const Local> all, const Function& function,
                             const Outline& outline, const Flow& flow);

}  // namespace waka::expr::c
