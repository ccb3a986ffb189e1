#pragma once

#include "z80/bus.hpp"
#include "z80/registers.hpp"

namespace waka::z80 {

class Predecoded;

/// Why a run has stopped before an instruction, as bits. The low 16 are the host's own.
using Obstacles = unsigned;
constexpr Obstacles kUndecoded = 0x10000;

/// The time and the count of refreshes in one number, so that one addition serves both. It counts up from
/// below zero to the run's deadline.
using Counter = i32;
constexpr Counter kTState = 0x1000;

/// What a ThreadedRun works on. A host derives from this, and adds:
/// - `obstacles_to_read(address)`, `obstacles_to_write(address, is_push)` and `obstacles_to_out()`.
/// - `read(address, reader)`, `write(address, data, counter)` and `out(port, data)`, for where there are
/// none.
/// - `is_ram_to_read<T>(address)`, `is_ram_to_write<T>(address, is_push)`, `read_ram<T>(address)` and
///   `write_ram<T>(address, data)`: a quicker way for a byte or a word.
/// - `wait_at(address)` and `wait_in_ram()`: kTState if a read there can only start an odd number of T-states
///   before the deadline, and otherwise 0.
/// - `kPortValue`, which every port reads as.
/// - `heeds_jump_to(pc)`, asked after each jump, and then perhaps `stops_after_jumps(passed_over, target,
/// times)`.
/// - `kCommonForms`: how many of idiom::kCommon to make idioms of.
struct RunHost {
    Registers registers;
    Quirks quirks = Quirks::Silicon;
    bool refresh_used = false;  // set by whatever may depend on R
    u64 clock = 0;
    u64 deadline = 0;
    const Predecoded* code = nullptr;

    [[nodiscard]] u64 time_at(Counter counter) const { return deadline + (counter & -kTState) / kTState; }
};

}  // namespace waka::z80
