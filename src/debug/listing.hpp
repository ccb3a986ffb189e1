#pragma once

#include <string>

#include "board/machine.hpp"
#include "expr/symbols.hpp"
#include "z80/disassembler.hpp"

/// How addresses and instructions are spelled wherever waka shows them: at the prompt, in the windows, in
/// traces and in the reports of tests.
namespace waka::debug {

/// `4e14`, or `4e14 <lives>`.
std::string named_address(u16 address, const expr::Symbols& symbols, bool written = false);

z80::Instruction instruction_at(const board::Machine& machine, u16 address, const expr::Symbols& symbols);

/// `0123  3a 14 4e     ld a,(lives)`.
std::string instruction_line(const board::Machine& machine, u16 address, const z80::Instruction& instruction);

/// `SZYHXPNC`, with a dot for each flag that is clear.
std::string flag_letters(u8 flags);

}  // namespace waka::debug
