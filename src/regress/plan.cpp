#include "regress/plan.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "replay/state_file.hpp"

namespace waka::regress {
namespace {

replay::Script read_test_script(const Path& input) {
    if (input.empty()) return {};
    const std::string text = read_text_file(input, replay::kMaxScriptSize);
    if (text.empty()) {
        throw UserError(input.string(), "is empty, as if the recording was cut short",
                        "Restore the file. For no input at all, leave `input` out.");
    }
    return replay::parse_script(text, input.string());
}

Path starting_state(const replay::LaunchOptions& options, const replay::Script& script) {
    return !options.state.empty() || script.state.empty() ? options.state
                                                          : options.input.parent_path() / script.state;
}

FrameRange frames_to_test(const TestFile& test, const replay::Script& script, const Path& state) {
    const u64 count = test.frames.value_or(script.frames.value_or(0));
    if (count == 0) {
        throw UserError(test.path.string(), "does not say how many frames to run",
                        "Add `frames = N` above the first [[expect]].");
    }
    const u64 first = state.empty() ? 0 : replay::read_state(state).state.frame;
    return {first, first + count - 1};
}

void check_within(const FrameRange& run, std::optional<u64> frame, const std::string& place) {
    if (frame && *frame > run.last) {
        throw UserError(
            place, fmt::format("frame {} is beyond the last frame, {}", *frame, run.last),
            fmt::format("Frames count from 0. To reach it, set `frames = {}`.", *frame - run.first + 1));
    }
    if (frame && *frame < run.first) {
        throw UserError(place, fmt::format("frame {} is before the first frame, {}", *frame, run.first),
                        "Frames count from power-on, even in a test that starts from a state.");
    }
}

}  // namespace

Plan::Plan(const TestFile& test, const Settings& settings, FixtureCache& fixtures)
    : options(launch_options_of(test, settings)), script(read_test_script(options.input)) {
    const Path state = starting_state(options, script);
    frames = frames_to_test(test, script, state);
    for (const Expectation& expectation : test.expectations) {
        check_within(frames, expectation.from, test.place(expectation.from_line));
        check_within(frames, expectation.to, test.place(expectation.to_line));
    }
    for (const std::string& file : test.symbols) symbol_files.push_back(test.resolve(file));
    fixture = fixtures.fixture_for(options, script, symbol_files);

    warnings = fixture->launch.warnings;
    if (script.frames && frames.count() > *script.frames) {
        warnings.push_back(fmt::format("{} is {} frames long, but the test runs for {}",
                                       options.input.string(), *script.frames, frames.count()));
    }
}

}  // namespace waka::regress
