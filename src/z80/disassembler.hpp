#pragma once

#include <functional>
#include <optional>
#include <string>

#include "base/types.hpp"

namespace waka::z80 {

struct Instruction {
    enum class Flow : u8 { Next, Jump, Call, Return, Repeat, Halt };

    std::string text;  // such as "ld a,($4e00)"
    int length = 1;    // as the CPU runs it, so with any prefixes that have no effect
    Flow flow = Flow::Next;
    bool conditional = false;
    std::optional<u16> target;  // of a jump, call or restart
};

using ReadByte = std::function<u8(u16)>;
/// The name of an address, or an empty string.
using NameAddress = std::function<std::string(u16)>;

/// Zilog's syntax in lower case. Undocumented opcodes are spelt `sll b`, `ld a,ixh`, `in f,(c)`, `out (c),0`
/// and `rlc (ix+$05),b`; those that do nothing are `db $ed,$00`.
Instruction disassemble(u16 address, const ReadByte& read, const NameAddress& name = {});

}  // namespace waka::z80
