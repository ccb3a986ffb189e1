#pragma once

#include <atomic>

#include "regress/fixture.hpp"

namespace waka::regress {

/// What the tests of one run share.
struct SuiteContext {
    Settings settings;
    FixtureCache fixtures;
    std::atomic<u64> frames_run = 0;
    std::atomic<bool> stop = false;  // the tests under way then end as broken
};

/// Runs one test. Whatever goes wrong is in the result, not thrown.
Result run_test(const TestFile& test, SuiteContext& suite);
Result run_test(const Path& file, SuiteContext& suite);

}  // namespace waka::regress
