#pragma once

#include <array>

#include "z80/registers.hpp"

namespace waka::z80_checker {

/// The bare CPU on 64 KB of RAM, with no interrupts. Ports read as ff.
struct PlainMachine {
    /// The last of CP/M's entry points, before which `run_until` stops.
    static constexpr u16 kBdosEntry = 0x0005;

    z80::Registers registers;
    std::array<u8, 0x10000> memory{};
    u64 t_states = 0;

    /// Runs one instruction, and more while `t_states < deadline` and PC is above kBdosEntry.
    /// HALT, EI, RETI and RETN also stop it. The CPU must not be halted already.
    void run_until(u64 deadline);
};

}  // namespace waka::z80_checker
