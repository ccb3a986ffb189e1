#pragma once

#include <optional>
#include <string>
#include <vector>

#include "debug/scanner.hpp"

namespace waka::debug {

/// How a job ended.
struct Ending {
    std::string reason;  // for the `stopped:` line, where there are no hits
    std::vector<Hit> hits;
    /// From a job that leaves the machine where it was, and so prints this instead of a `stopped:` line.
    std::optional<std::string> report;
};

/// Work that may take long, in slices of about a frame, so that it can be shown and interrupted.
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    virtual ~Job() = default;

    /// Nothing while there is more to do.
    virtual std::optional<Ending> advance() = 0;

    virtual Ending interrupt() { return {.reason = "interrupted"}; }

    /// It plays the game forward, which a window shows at the board's own speed.
    [[nodiscard]] virtual bool plays() const { return false; }
};

}  // namespace waka::debug
