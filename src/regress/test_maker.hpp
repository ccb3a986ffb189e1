#pragma once

#include <optional>

#include "regress/result.hpp"
#include "replay/launch.hpp"

namespace waka::regress {

struct TestOrder {
    replay::LaunchOptions machine;  // its `input` is the recording
    Path output;                    // the test file; by default beside the recording
    std::string name;               // by default that of the file
    std::optional<u64> frames;      // by default the recording's
    u64 watchdog_resets = 0;
    bool replace = false;
};

struct MadeTest {
    Result result;
    std::vector<Path> written;  // the test file first; nothing unless the result is a pass
};

/// Makes a test that expects the recording's whole trace and its last picture. The recording and its state
/// are copied beside the test, so that the folder is complete. Throws a UserError.
MadeTest make_test(const TestOrder& order);

}  // namespace waka::regress
