#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "debug/analysis/usage.hpp"
#include "regress/fixture.hpp"

namespace waka::regress {

/// What a suite has run of each program. Any thread may add to it.
class SuiteCoverage {
public:
    void add(const std::shared_ptr<const Fixture>& fixture, std::span<const Path> symbol_files,
             const debug::Usage& usage);

    /// LCOV, if any program's symbols have source lines. Otherwise the stretches of ROM, as the debugger
    /// lists them.
    [[nodiscard]] std::string report() const;
    /// A line for each program.
    [[nodiscard]] std::string summary() const;

private:
    struct Program {
        std::shared_ptr<const Fixture> fixture;
        std::vector<Path> symbol_files;
        debug::Usage usage;
    };
    using LineCounts = std::map<std::string, std::map<u32, u64>>;  // by file and line

    static void count_lines(const Program& program, LineCounts& counts);

    std::mutex mutex_;
    std::map<u32, Program> programs_;  // by CRC
};

}  // namespace waka::regress
