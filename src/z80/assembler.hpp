#pragma once

#include <functional>
#include <string_view>

#include "base/types.hpp"

namespace waka::z80 {

/// The value of an operand's expression. It throws a UserError if it has none.
using Evaluate = std::function<i64(std::string_view)>;

/// One instruction as `disassemble` spells it, in any letter case, or a `db` or `dw` list.
/// Where there are two encodings it gives the usual one. Throws a UserError that blames `place`.
Bytes assemble(std::string_view text, u16 address, const Evaluate& evaluate, std::string_view place);

}  // namespace waka::z80
