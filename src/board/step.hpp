#pragma once

#include <array>
#include <span>

#include "base/types.hpp"

namespace waka::board {

/// One machine cycle that used the bus.
struct Access {
    enum class Kind : u8 { Fetch, Operand, Read, Write, In, Out, Acknowledge };

    u64 start;    // its first T-state
    u16 address;  // as the CPU gave it, mirror bits included
    Kind kind;
    u8 data;
    u8 waits;
    u8 offset;  // T-states from `start` to the one in which the board sees it

    [[nodiscard]] u64 time() const { return start + offset; }
};

/// What one call of `Machine::step` did.
struct Step {
    enum class Kind : u8 {
        Instruction,
        Interrupt,  // an interrupt's entry
        Halted,     // one 4 T fetch of a HALT that goes on
        Nothing,    // the frame had no time left, after an endless run of prefixes
    };

    /// Only a run of DD and FD prefixes can make more; then the surplus prefixes are left out.
    static constexpr std::size_t kMaxAccesses = 16;

    [[nodiscard]] std::span<const Access> accesses() const { return {log.data(), count}; }

    Kind kind = Kind::Nothing;
    u16 pc = 0;  // before it
    u64 start = 0, end = 0;
    bool ended_frame = false;
    std::size_t count = 0;
    std::array<Access, kMaxAccesses> log{};
};

}  // namespace waka::board
