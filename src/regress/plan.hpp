#pragma once

#include "regress/fixture.hpp"

namespace waka::regress {

/// A test with its files read and its frames settled, ready to run.
struct Plan {
    /// Throws a UserError. A missing set comes last, so that a test that is skipped is still checked.
    Plan(const TestFile& test, const Settings& settings, FixtureCache& fixtures);

    [[nodiscard]] FrameRange frames_of(const Expectation& expectation) const {
        return {expectation.from.value_or(frames.first), expectation.to.value_or(frames.last)};
    }

    replay::LaunchOptions options;
    replay::Script script;
    std::vector<Path> symbol_files;
    FrameRange frames;
    std::shared_ptr<const Fixture> fixture;
    std::vector<std::string> warnings;
};

}  // namespace waka::regress
