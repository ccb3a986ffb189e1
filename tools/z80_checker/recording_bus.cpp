#include "z80_checker/recording_bus.hpp"

#include "z80/cpu.hpp"

namespace waka::z80_checker {

void RecordingBus::step(z80::Registers& registers, bool int_low, z80::Quirks quirks) {
    cycles_.clear();
    const bool interrupt = int_low && registers.accepts_interrupt();
    z80::Cpu(registers, *this, quirks).step(interrupt);
}

void RecordingBus::nmi(z80::Registers& registers) {
    cycles_.clear();
    z80::Cpu(registers, *this).enter_nmi();
}

std::string RecordingBus::pattern() const {
    std::string text;
    for (const MachineCycle& cycle : cycles_) {
        if (cycle.kind == Kind::Idle) {
            text += "+" + std::to_string(cycle.length);
        } else {
            if (!text.empty()) text += ' ';
            text += "FRWIOA"[static_cast<int>(cycle.kind)];
        }
    }
    return text;
}

u8 RecordingBus::in(u16 port) { return note(Kind::In, port, input(port), 4); }

void RecordingBus::idle(int length) {
    if (!cycles_.empty() && cycles_.back().kind == Kind::Idle) {
        cycles_.back().length += length;
    } else if (length > 0) {
        cycles_.push_back({.kind = Kind::Idle, .start = t_states(), .length = length});
    }
}

u8 RecordingBus::note(Kind kind, u16 address, u8 data, int length) {
    MachineCycle cycle{kind, address, data, t_states(), length};
    if (waits) cycle.length += waits(cycle);
    cycles_.push_back(cycle);
    return data;
}

}  // namespace waka::z80_checker
