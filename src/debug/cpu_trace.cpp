#include "debug/cpu_trace.hpp"

#include <fmt/format.h>

#include "debug/listing.hpp"

namespace waka::debug {

std::string cpu_trace_line(const board::Machine& machine, const expr::Symbols& symbols) {
    const board::State& state = machine.state();
    const z80::Registers& cpu = state.cpu;
    const bool interrupt = machine.interrupt_is_next();
    if (cpu.halted && !interrupt) return "";
    const std::string routine = symbols.describe(cpu.pc);
    return fmt::format(
        "{} {} {:04x}  {:28} af={:04x} bc={:04x} de={:04x} hl={:04x} ix={:04x} iy={:04x} sp={:04x}{}{}\n",
        state.frame, state.clock, cpu.pc,
        interrupt ? "(interrupt)" : instruction_at(machine, cpu.pc, symbols).text, cpu.af(), cpu.bc(),
        cpu.de(), cpu.hl(), cpu.ix(), cpu.iy(), cpu.sp, routine.empty() ? "" : "  ; ", routine);
}

}  // namespace waka::debug
