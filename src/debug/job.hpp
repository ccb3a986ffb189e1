#pragma once

#include <optional>
#include <string>
#include <variant>

#include "debug/analysis/coverage.hpp"
#include "debug/analysis/profile.hpp"
#include "debug/stop.hpp"

namespace waka::debug {

/// An analysis was interrupted.
struct Cancelled {};

/// A file could not be written.
struct Failure {
    std::string error;  // a UserError's message
};

/// With anything but a Stop, the machine is where it was before the job.
using JobResult = std::variant<Stop, Profile, Coverage, Cancelled, Failure>;

/// Work that may take long, in slices of about a frame, so that it can be shown and interrupted.
class Job {
public:
    Job() = default;
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;
    virtual ~Job() = default;

    /// Nothing while there is more to do.
    virtual std::optional<JobResult> advance() = 0;

    virtual JobResult interrupt() { return Stop{StopReason::Interrupted}; }

    /// It plays the game forward, which a window shows at the board's own speed.
    [[nodiscard]] virtual bool plays() const { return false; }
};

}  // namespace waka::debug
