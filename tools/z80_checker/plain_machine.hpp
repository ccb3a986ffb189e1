#pragma once

#include <array>
#include <vector>

#include "z80/threaded/predecoded.hpp"
#include "z80/threaded/run_host.hpp"

namespace waka::z80_checker {

/// The bare CPU on 64 KB of RAM, with no interrupts. Ports read as ff.
/// It runs code as the board does: threaded where it is predecoded, and through `Cpu` elsewhere.
struct PlainMachine : z80::RunHost {
    /// The last of CP/M's entry points, before which `run_until` stops.
    static constexpr u16 kBdosEntry = 0x0005;

    PlainMachine();

    std::array<u8, 0x10000> memory{};

    /// Treats these bytes of `memory` as the board treats ROM, each until the CPU changes it.
    /// They must lie above kBdosEntry.
    void predecode(u16 first, std::size_t size);
    [[nodiscard]] z80::Form form_at(u16 address) const { return code_[0].at(address).form; }

    /// Runs one instruction, and more while `clock < until` and PC is above kBdosEntry.
    /// HALT also stops it. The CPU must not be halted already.
    void run_until(u64 until);

    // For the ThreadedRun.
    // clang-format off
    static constexpr std::size_t kCommonForms = 0;
    static constexpr u8 kPortValue = 0xff;
    static constexpr z80::Obstacles kOverCode = 1;

    static z80::Obstacles obstacles_to_read(u16 /*address*/) { return 0; }
    [[nodiscard]] z80::Obstacles obstacles_to_write(u16 address, bool /*is_push*/) const { return is_predecoded_[address] ? kOverCode : 0; }
    [[nodiscard]] u8 read(u16 address, const z80::Decoded& /*reader*/) const { return memory[address]; }
    void write(u16 address, u8 data, z80::Counter /*counter*/) { memory[address] = data; }
    static z80::Obstacles obstacles_to_out() { return 0; }
    static void out(u16 /*port*/, u8 /*data*/) {}
    static z80::Counter wait_at(u16 /*address*/) { return 0; }
    static z80::Counter wait_in_ram() { return 0; }
    static bool heeds_jump_to(u16 /*pc*/) { return false; }
    static bool stops_after_jumps(const z80::Decoded& /*passed_over*/, const z80::Decoded& /*target*/, int /*times*/) { return false; }
    // clang-format on

    template <class T>
    static bool is_ram_to_read(u16 /*address*/) {
        return true;
    }
    template <class T>
    [[nodiscard]] bool is_ram_to_write(u16 address, bool /*is_push*/) const {
        return !is_predecoded_[address] && !is_predecoded_[static_cast<u16>(address + sizeof(T) - 1)];
    }
    template <class T>
    [[nodiscard]] T read_ram(u16 address) const {
        return static_cast<T>(z80::word(memory[static_cast<u16>(address + 1)], memory[address]));
    }
    template <class T>
    void write_ram(u16 address, T data) {
        memory[address] = z80::low_byte(data);
        if (sizeof(T) == 2) memory[static_cast<u16>(address + 1)] = z80::high_byte(data);
    }

private:
    struct CpuBus;

    [[gnu::noinline]] void write_over_code(u16 address, u8 data);
    void run_undecoded(u64 until);

    std::vector<z80::Predecoded> code_;  // one, which is too large for the stack
    std::array<bool, 0x10000> is_predecoded_{};
};

}  // namespace waka::z80_checker
