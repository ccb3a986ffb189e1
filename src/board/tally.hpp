#pragma once

#include <bitset>
#include <memory>
#include <vector>

#include "base/types.hpp"

namespace waka::board {

/// What the steps did that a watcher did not see. Addresses are as the CPU gave them.
struct Tally {
    using Flags = std::bitset<0x10000>;

    std::vector<u64> runs = std::vector<u64>(0x10000);  // of the instruction that starts there
    Flags code;                                         // all the bytes of those
    /// By the address of an instruction, the bytes of ROM that it read, if any.
    std::vector<std::unique_ptr<Flags>> rom_reads = std::vector<std::unique_ptr<Flags>>(0x10000);
};

}  // namespace waka::board
