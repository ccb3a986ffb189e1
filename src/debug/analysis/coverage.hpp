#pragma once

#include <memory>
#include <vector>

#include "debug/analysis/usage.hpp"
#include "expr/symbols.hpp"

namespace waka::debug {

class Engine;
class Job;

/// Which bytes of the program ROM ran or were read.
struct Coverage {
    enum class Use : u8 {
        Code,
        Data,  // read, by more than a checksum, but never run
        Unused,
    };

    struct Range {
        u16 first, last;
        Use use;

        bool operator==(const Range&) const = default;
    };

    u64 first_frame = 0, last_frame = 0;
    std::vector<Range> ranges;   // all of the ROM, in order
    std::vector<u16> unreached;  // the unused addresses that have a name

    [[nodiscard]] int bytes(Use use) const;
};

Coverage coverage_of(const Usage& usage, const board::Machine& machine, const expr::Symbols& symbols);

/// A job that ends with the Coverage from the start of that frame to the present. Something must have run.
std::unique_ptr<Job> measure_coverage(Engine& engine, u64 first_frame = 0);

}  // namespace waka::debug
