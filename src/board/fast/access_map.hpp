#pragma once

#include <array>

#include "board/program.hpp"

namespace waka::board {

/// For each address, what keeps an access there off the quickest path. The bits are z80::Obstacles.
struct AccessMap {
    static constexpr u8 kTrap = 0x01;  // may switch the bank
    static constexpr u8 kSlowWrite =
        0x02;                           // a register, the gap in the RAM, or a byte that a WriteWatch covers
    static constexpr u8 kVideo = 0x04;  // RAM that the beam reads
    static constexpr u8 kNotRam = 0x08;
    static constexpr u8 kMarkedRead = 0x10, kMarkedWrite = 0x20, kMarkedPush = 0x40;
    static constexpr u8 kTallied = 0x80;  // ROM whose readers are noted
    static constexpr u8 kMarked = kMarkedRead | kMarkedWrite | kMarkedPush;

    explicit AccessMap(const Program& program);

    std::array<u8, 0x10001> bits{};  // one more, for a word at ffff
};

}  // namespace waka::board
