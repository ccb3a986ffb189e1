#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/inputs.hpp"
#include "board/timing.hpp"
#include "host/files.hpp"

namespace waka::regress {

constexpr i64 kTestFileVersion = 1;
constexpr std::size_t kMaxTestFileSize = 1 * kMiB;

/// One `[[expect]]` table.
struct Expectation {
    std::string kind;  // the key that says what is expected, such as `always` or `picture`
    std::string value;
    std::size_t line = 0;  // of that key
    /// The first and last frame, where the file gives them. `frame` sets both.
    std::optional<u64> from, to;
    std::size_t from_line = 0, to_line = 0;
    std::string stack_floor;  // an expression, or empty
    std::size_t stack_floor_line = 0;
    std::string at;  // an expression for an instruction's address, or empty for the ends of frames
    std::size_t at_line = 0;
};

/// One `[[call]]` table.
struct RoutineCall {
    struct Text {
        std::string text;
        std::size_t line = 0;
    };

    Text routine;
    std::vector<Text> given, that;
    std::optional<u64> max_cycles;
};

/// Ten seconds of the board's time.
constexpr u64 kMaxCallCycles = u64{600} * board::kFrameLength;

/// What a test file says. Paths are as written, so relative to the file.
struct TestFile {
    Path path;
    std::string name;
    std::string roms, set;
    std::optional<board::Timing> timing;
    std::optional<board::Switches> dsw;
    std::vector<std::string> dips, patches, cheats, cheat;
    std::optional<int> level;
    bool changed_program = false;
    std::string input, state;
    std::vector<std::string> symbols;
    std::optional<u64> frames;
    u64 watchdog_resets = 0;  // the most that are allowed
    bool must_boot = true;
    std::vector<Expectation> expectations;
    std::vector<RoutineCall> calls;

    /// Where a path in the file leads. Empty stays empty.
    [[nodiscard]] Path resolve(const std::string& written) const;

    /// `file:line`, or the file alone for line 0.
    [[nodiscard]] std::string place(std::size_t line) const;
};

/// Checks all that can be checked without opening another file. Throws a UserError.
TestFile parse_test_file(std::string_view text, const Path& path);
TestFile read_test_file(const Path& path);

}  // namespace waka::regress
