#pragma once

#include <array>

#include "z80/threaded/predecoded.hpp"
#include "z80/threaded/run_host.hpp"

namespace waka::z80_checker {

/// The bare CPU on 64 KB of RAM, with no interrupts. Ports read as ff.
/// It runs code as the board does: threaded where it is predecoded, and through `Cpu` elsewhere.
struct PlainMachine : z80::RunHost {
    /// The last of CP/M's entry points, before which `run_until` stops.
    static constexpr u16 kBdosEntry = 0x0005;

    std::array<u8, 0x10000> memory{};

    /// Treats these bytes of `memory` as the board treats ROM, each until the CPU changes it.
    /// They must lie above kBdosEntry.
    void predecode(u16 first, std::size_t size);
    [[nodiscard]] const z80::Predecoded& code() const { return code_; }

    /// Runs one instruction, and more while `clock < until` and PC is above kBdosEntry.
    /// HALT also stops it. The CPU must not be halted already.
    void run_until(u64 until);

private:
    friend class z80::ThreadedRun<PlainMachine>;
    struct CpuBus;

    static bool stops_at(u16 /*pc*/) { return false; }
    [[gnu::noinline]] void write_over_code(u16 address, u8 data);
    void run_undecoded(u64 until);

    z80::Predecoded code_;
    std::array<bool, 0x10000> is_predecoded_{};
};

}  // namespace waka::z80_checker
