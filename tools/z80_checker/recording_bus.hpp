#pragma once

#include <array>
#include <functional>
#include <string>
#include <vector>

#include "z80/bus.hpp"
#include "z80/registers.hpp"

namespace waka::z80_checker {

struct MachineCycle {
    enum class Kind : u8 { Fetch, Read, Write, In, Out, Acknowledge, Idle };

    Kind kind;
    u16 address = 0;
    u8 data = 0;
    int start = 0;
    int length = 0;
};

/// 64 KB of RAM that notes every machine cycle.
class RecordingBus {
public:
    using Kind = MachineCycle::Kind;

    std::array<u8, 0x10000> memory{};
    std::function<u8(u16 port)> input = [](u16) -> u8 { return 0xff; };
    /// The T-states to add to a cycle, if set.
    std::function<int(const MachineCycle&)> waits;
    u8 vector = 0xff;

    /// Runs one instruction, or takes the interrupt if INT is low and the CPU accepts it.
    void step(z80::Registers& registers, bool int_low = false, z80::Quirks quirks = z80::Quirks::Silicon);
    void nmi(z80::Registers& registers);

    /// Of the last `step` or `nmi`, which starts at T-state 0.
    [[nodiscard]] const std::vector<MachineCycle>& cycles() const { return cycles_; }
    [[nodiscard]] int t_states() const {
        return cycles_.empty() ? 0 : cycles_.back().start + cycles_.back().length;
    }

    /// Such as "F R+1 W": Fetch, Read, Write, In, Out and Acknowledge, each with the idle T-states after it.
    [[nodiscard]] std::string pattern() const;

    u8 fetch(u16 address) { return note(Kind::Fetch, address, memory[address], 4); }
    u8 operand(u16 address) { return read(address); }
    u8 read(u16 address) { return note(Kind::Read, address, memory[address], 3); }
    void write(u16 address, u8 data) { memory[address] = note(Kind::Write, address, data, 3); }
    u8 in(u16 port);
    void out(u16 port, u8 data) { note(Kind::Out, port, data, 4); }
    u8 acknowledge() { return note(Kind::Acknowledge, 0, vector, 6); }
    void idle(int length);

private:
    u8 note(Kind kind, u16 address, u8 data, int length);

    std::vector<MachineCycle> cycles_;
};

}  // namespace waka::z80_checker
