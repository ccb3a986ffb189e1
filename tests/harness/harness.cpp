#include "harness/harness.hpp"

#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

namespace waka::test {
namespace {

std::string for_shell(const std::string& word) {
    std::string quoted = "'";
    for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return quoted + "'";
}

}  // namespace

Path source_path(const Path& relative) { return WAKA_SOURCE_DIR / relative; }

Path binary_path(const Path& relative) { return WAKA_BINARY_DIR / relative; }

std::optional<Path> reference_path(const Path& relative) {
    const char* chosen = std::getenv("WAKA_REFERENCE");
    const Path path = (chosen != nullptr ? chosen : source_path("../shared")) / relative;
    return std::filesystem::exists(path) ? std::optional(path) : std::nullopt;
}

ScratchFolder::ScratchFolder() {
    std::string name = std::filesystem::temp_directory_path() / "waka-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
    path_ = name;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path ScratchFolder::write(const Path& relative, ByteView bytes) const {
    Path path = path_ / relative;
    make_folders(path.parent_path());
    std::ofstream(path, std::ios::binary) << text_of(bytes);
    return path;
}

Outcome run_program(const std::vector<std::string>& command, std::string_view input) {
    const ScratchFolder scratch;
    make_folders(scratch / "home");
    std::string line =
        "env -u DISPLAY -u WAYLAND_DISPLAY -u WAKA_ROMS -u XDG_CONFIG_HOME -u XDG_DATA_HOME HOME=" +
        for_shell(scratch / "home");
    for (const std::string& word : command) line += " " + for_shell(word);
    line += " <" + for_shell(scratch.write("in", input)) + " >" + for_shell(scratch / "out") + " 2>" +
            for_shell(scratch / "err");
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contents_of(scratch / "out"),
            contents_of(scratch / "err")};
}

Outcome run_waka(std::vector<std::string> arguments, std::string_view input) {
    arguments.insert(arguments.begin(), binary_path("waka"));
    return run_program(arguments, input);
}

std::string contents_of(const Path& path) { return std::string(text_of(read_file(path, 1024 * kMiB))); }

}  // namespace waka::test
