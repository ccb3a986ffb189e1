#pragma once

#include <array>

#include "base/types.hpp"

namespace waka::board {

/// 4000-47ff, 4c00-4fff and 5060-506f: what `--dump-ram` writes and a trace line sums up.
using RamDump = std::array<u8, 0x800 + 0x400 + 0x10>;

/// Where an address in one of those three ranges lies in a RamDump.
constexpr std::size_t dump_offset(u16 address) {
    return address < 0x4800 ? address - 0x4000 : address < 0x5000 ? address - 0x4400 : address - 0x4460;
}

}  // namespace waka::board
