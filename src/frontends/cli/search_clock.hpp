#pragma once

#include <chrono>

#include "host/progress.hpp"
#include "host/terminal.hpp"
#include "search/search.hpp"

namespace waka::cli {

/// Shows how a search stands, and ends it at the deadline or on Ctrl-C.
class SearchClock {
public:
    /// From the text of `--seconds`. Throws a UserError.
    explicit SearchClock(const std::string& seconds);

    bool keep_going(const search::Outcome& outcome);
    void finish(u64 frames_run);

    [[nodiscard]] double elapsed() const;

private:
    [[nodiscard]] std::string status(const search::Outcome& outcome) const;

    double limit_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Progress progress_;
    bool on_terminal_ = stderr_is_terminal();
    double next_log_line_;
};

}  // namespace waka::cli
