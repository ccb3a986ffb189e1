#pragma once

#include <bitset>
#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "debug/history.hpp"
#include "debug/job.hpp"

namespace waka::debug {

/// What the CPU did with each address over some frames. A profile and a coverage are both made from it.
struct Usage {
    /// A flag for each byte of 0000-3fff and 8000-bfff.
    using RomBytes = std::bitset<0x8000>;
    static std::size_t rom_index(u16 address) { return (address & 0x3fff) | (address & 0x8000) >> 1; }

    struct Address {
        u64 t_states = 0;  // of the instructions that start here
        u64 calls = 0;
        bool is_code = false;
    };

    std::vector<Address> by_address = std::vector<Address>(0x10000);  // without mirrors
    std::map<u16, RomBytes> rom_reads;  // by the address of the instruction that read
    u64 halted = 0, total = 0;          // T-states
    u64 first_frame = 0, last_frame = 0;
};

/// Replays that many frames up to the present, and ends with what `summarize` makes of them.
std::unique_ptr<Job> measure_usage(History& history, u64 frames,
                                   std::function<JobResult(const Usage&)> summarize);

}  // namespace waka::debug
