#pragma once

#include <functional>

#include "regress/checks/check.hpp"

namespace waka::regress {

constexpr u64 kMaxJobs = 1024;

/// Both are called on the thread that runs the suite.
struct SuiteListener {
    /// For each test in the order of the files, however they finish.
    std::function<void(const Result&)> on_result;
    /// Several times a second. Returning false stops the run.
    std::function<bool(std::size_t tests_done, u64 frames_run)> on_progress;
};

/// All that is kept of the results, so that a large suite needs little memory.
struct SuiteOutcome {
    Tally tally;
    std::vector<GoldenUpdate> updates;  // those with a draft to publish
};

/// Runs the tests on `jobs` threads. If it is stopped, the results end early.
SuiteOutcome run_suite(std::span<const Path> files, const Settings& settings, std::size_t jobs,
                       const SuiteListener& listener);

}  // namespace waka::regress
