#pragma once

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka::regress {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A program whose VBLANK handler, at 0038, feeds the watchdog, adds 1 to 4c00, copies IN0 to 4c01 and then
/// runs `more`, at 0045. Interrupts start with frame 1, so at the end of frame N the byte at 4c00 is N.
Bytes counter_program(const Bytes& more = {});

/// A folder like a user's, in which `rom` holds the counter program.
class Project : public testing::Test {
protected:
    Project() { write_set("rom", counter_program()); }

    /// With random art, under the file names of the set `pacman`.
    void write_set(const Path& name, Bytes program) const;

    /// A test of 20 frames of `rom`. `rest` starts on line 3.
    void write_test(const Path& name, std::string_view rest) const;

    /// Runs a shell command in the folder, with this build's `waka` on the path.
    [[nodiscard]] test::Outcome shell(const std::string& command) const;

    /// Writes t.toml, with `expectation` from line 4, and runs it.
    [[nodiscard]] test::Outcome expect(const std::string& expectation, const std::string& flags = "") const;

    [[nodiscard]] std::string read(const Path& name) const { return test::contents_of(folder / name); }
    [[nodiscard]] bool has(const Path& name) const { return std::filesystem::exists(folder / name); }

    test::ScratchFolder folder;
};

/// An Outcome with that status, and `text` on stdout, or for status 2 on stderr.
MATCHER_P2(Ends, status, text, "") {
    *result_listener << "status " << arg.status << "\n" << arg.out << arg.err;
    return arg.status == status && (status == 2 ? arg.err : arg.out).find(text) != std::string::npos;
}

inline auto Passes() { return Ends(0, "1 passed, 0 failed, 0 skipped\n"); }

}  // namespace waka::regress
