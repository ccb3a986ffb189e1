#pragma once

#include <string>

#include "board/machine.hpp"
#include "expr/symbols.hpp"
#include "z80/disassembler.hpp"

/// The machine in words, with symbols. None of it changes the machine.
namespace waka::debug {

/// `4e14`, or `4e14 <lives>`.
std::string named_address(u16 address, const expr::Symbols& symbols, bool written = false);

z80::Instruction instruction_at(const board::Machine& machine, u16 address, const expr::Symbols& symbols);

/// `0123  3a 14 4e     ld a,(lives)`.
std::string instruction_line(const board::Machine& machine, u16 address, const z80::Instruction& instruction);

/// `SZYHXPNC`, with a dot for each flag that is clear.
std::string flag_letters(u8 flags);

/// The line of a CPU trace, with its newline, for what the machine does next: frame, T-state, address,
/// instruction, the registers before it, and the routine. The frame must have begun.
/// Empty while a HALT goes on.
std::string cpu_trace_line(const board::Machine& machine, const expr::Symbols& symbols);

}  // namespace waka::debug
