#pragma once

#include <bitset>
#include <map>
#include <vector>

#include "board/tally.hpp"
#include "debug/analysis/inline_data.hpp"

namespace waka::debug {

/// What the CPU did with each address over some frames. Profiles, coverage and listings are made from it.
struct Usage {
    /// A flag for each byte of 0000-3fff and 8000-bfff.
    using RomBytes = std::bitset<0x8000>;

    struct Address {
        u64 t_states = 0;  // of the instructions that start here
        u64 runs = 0, calls = 0;
        bool is_code = false;
        u8 opcode = 0;  // that last ran here: the ROM may have been edited since
    };

    void note(const board::Step& step, const board::Machine& after);
    /// Adds the counts of another run of the same program.
    void add(const Usage& other);
    /// Adds those of the steps that were not noted.
    void add(const board::Tally& tally, const board::Machine& machine);
    /// The bytes of ROM that were read, by more than a checksum.
    [[nodiscard]] RomBytes data(const board::Machine& machine) const;

    std::vector<Address> by_address = std::vector<Address>(0x10000);  // without mirrors
    std::map<u16, RomBytes> rom_reads;  // by the address of the instruction that read
    InlineDataWatch inline_data;
    u64 discoveries = 0;        // rises when an instruction runs for the first time
    u64 halted = 0, total = 0;  // T-states
    u64 first_frame = 0, last_frame = 0;
};

}  // namespace waka::debug
