#pragma once

#include <concepts>

#include "base/types.hpp"

namespace waka::z80 {

/// What the CPU is plugged into. Each call is one machine cycle. The bus owns the clock, so it knows the
/// T-state of every access and may stretch it.
///
/// A bus may also have `on_control_change()`, called by EI, RETI, RETN and HALT; `on_refresh_used()`, called
/// by LD A,R and LD R,A; `on_jump()`; and `read_word` and `write_word`, which stand for two cycles.
template <class T>
concept Bus = requires(T& bus, u16 address, u8 data, int t_states) {
    { bus.fetch(address) } -> std::same_as<u8>;    // an opcode: 4 T
    { bus.operand(address) } -> std::same_as<u8>;  // a read at PC: 3 T
    { bus.read(address) } -> std::same_as<u8>;     // 3 T
    bus.write(address, data);                      // 3 T
    { bus.in(address) } -> std::same_as<u8>;       // 4 T
    bus.out(address, data);                        // 4 T
    { bus.acknowledge() } -> std::same_as<u8>;     // an interrupt's byte: 6 T
    bus.idle(t_states);                            // work inside the CPU
};

/// Of the two bytes of a word that is written.
enum class Order : bool { LowFirst, Push };

/// Whose undocumented behaviour to follow. docs/accuracy.md lists the differences.
/// A label such as [Z80] or [MAME] beside a quirk is its source: docs/hardware.md explains them.
enum class Quirks : bool { Silicon, Mame };

}  // namespace waka::z80
