#pragma once

#include <functional>

#include "waka/waka.hpp"

#define WAKA_EXPORT __attribute__((visibility("default")))

/// The test files of `waka test`, for another test runner. docs/testing.md describes them.
namespace waka {
inline namespace v1 {

/// Tells a test, even a broken one, from the other TOML files of a project.
WAKA_EXPORT bool is_test_file(const std::filesystem::path& file);

struct TestResult {
    enum class Status { Passed, Failed, Broken, Skipped };

    Status status;
    std::string report;  ///< the failures as `waka test` prints them, or why it is broken or skipped
    std::vector<std::string> warnings;
};

/// Runs one. Its first failure leaves a recording and a screenshot in the folder `failures`, unless that is
/// empty. `may_go_on` is asked several times a second, on the caller's thread; if it says no, the test is
/// Broken.
WAKA_EXPORT TestResult run_test(const std::filesystem::path& file, const std::filesystem::path& failures = {},
                                const std::function<bool()>& may_go_on = {});

}  // namespace v1
}  // namespace waka

#undef WAKA_EXPORT
