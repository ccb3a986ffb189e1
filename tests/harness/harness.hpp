#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/error.hpp"
#include "host/files.hpp"

/// What the tests of every folder share.
namespace waka::test {

/// A file of the checkout, such as "tests/data/x".
Path source_path(const Path& relative);

/// A file of this build, such as "waka". A test that runs one lists it in `add_dependencies`.
Path binary_path(const Path& relative);

/// A file of the optional reference data (`$WAKA_REFERENCE`, or `../shared`). Without it a test skips.
std::optional<Path> reference_path(const Path& relative);

/// A fresh folder, removed with all that it holds.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const Path& path() const { return path_; }
    Path operator/(const Path& relative) const { return path_ / relative; }

    /// Writes a file, and its folders, and returns its path.
    Path write(const Path& relative, ByteView bytes) const;
    Path write(const Path& relative, std::string_view text) const { return write(relative, bytes_of(text)); }

private:
    Path path_;
};

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// Runs a program with `input` on stdin, an empty home folder, no display and no `WAKA_ROMS`.
/// Start the command with `env NAME=VALUE` to change those.
Outcome run_program(const std::vector<std::string>& command, std::string_view input = "");

/// The same for this build's `waka`.
Outcome run_waka(std::vector<std::string> arguments, std::string_view input = "");

/// A file's bytes, unchanged.
std::string contents_of(const Path& path);

/// The message of the UserError that `action` throws, or "no error".
std::string refusal_of(const auto& action) {
    try {
        action();
    } catch (const UserError& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace waka::test
