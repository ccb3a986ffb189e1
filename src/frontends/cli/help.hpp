#pragma once

#include <string>
#include <vector>

namespace waka::cli {

struct ArgumentHelp {
    std::vector<std::string> names;  // such as -q and --quiet, or a positional's one name
    std::string value;               // what an option takes, such as FILE; empty if it takes nothing
    std::string text;
    bool repeats = false;
    bool required = false;

    [[nodiscard]] bool is_option() const { return names.front().starts_with('-'); }
};

/// What CLI11 has been told of a command. `--help`, the manual page and the completions are all made from it.
struct CommandHelp {
    std::string name, summary, footer;
    std::vector<ArgumentHelp> arguments;  // the positionals come first
    std::vector<CommandHelp> commands;
};

/// Such as `waka run [OPTIONS] [ROMS]`, where `words` is `waka run`.
std::string usage_of(const CommandHelp& command, const std::string& words);

/// What `--help` prints. CLI11's own layout changes between its releases.
std::string format_help(const CommandHelp& command, const std::string& words);

}  // namespace waka::cli
