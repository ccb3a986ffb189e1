#pragma once

#include <memory>
#include <vector>

#include "base/types.hpp"

namespace waka::debug {

class Engine;
class Job;

/// Where the time went.
struct Profile {
    /// It reaches from a label, or an address that was called, to the next.
    struct Routine {
        u16 address = 0;
        u64 t_states = 0;   // of its own instructions, without what it calls
        u64 calls = 0;      // and interrupts
        u64 inclusive = 0;  // T-states with what it calls, but without the interrupts on the way

        bool operator==(const Routine&) const = default;
    };

    u64 first_frame = 0, last_frame = 0;
    u64 total = 0, halted = 0;      // T-states
    std::vector<Routine> routines;  // those that ran, the costliest first
};

/// A job that ends with the Profile of that many frames up to the present. Something must have run.
std::unique_ptr<Job> measure_profile(Engine& engine, u64 frames);

}  // namespace waka::debug
