#pragma once

#include <array>

#include "z80/threaded/run_host.hpp"

namespace waka::z80_checker {

/// The bare CPU on 64 KB of RAM, with no interrupts. Ports read as ff.
struct PlainMachine : z80::RunHost {
    /// The last of CP/M's entry points, before which `run_until` stops.
    static constexpr u16 kBdosEntry = 0x0005;

    std::array<u8, 0x10000> memory{};

    /// Runs one instruction, and more while `clock < until` and PC is above kBdosEntry.
    /// HALT also stops it. The CPU must not be halted already.
    void run_until(u64 until);

private:
    friend class z80::ThreadedRun<PlainMachine>;
    struct Bus;

    [[nodiscard]] u8 peek(u16 address) const { return memory[address]; }
    static bool stops_at(u16 pc, bool /*jumped*/) { return pc <= kBdosEntry; }
    void step();
};

}  // namespace waka::z80_checker
