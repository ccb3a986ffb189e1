#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/types.hpp"

namespace CLI {
class App;
}

namespace waka::cli {

constexpr int kExitSuccess = 0;
constexpr int kExitFailure = 1;  // a test failed, a difference was found or a search found nothing
constexpr int kExitBadInput = 2;

constexpr int exit_status_for_signal(int signal) { return 128 + signal; }

enum class Presence : bool { Optional, Required };

/// Does the work once the arguments are parsed, and returns the exit status.
using Handler = std::function<int()>;

/// Declares one subcommand's arguments. CLI11 stays behind it because it is slow to compile.
/// A name without dashes is positional; `value` is what the help calls the argument, such as FILE.
class Options {
public:
    explicit Options(CLI::App& app) : app_(app) {}

    void flag(const std::string& name, bool& target, const std::string& help);
    void text(const std::string& name, const std::string& value, std::string& target, const std::string& help,
              Presence presence = Presence::Optional);

    /// An option that may be repeated, or a positional that takes all the rest.
    void list(const std::string& name, const std::string& value, std::vector<std::string>& target,
              const std::string& help, Presence presence = Presence::Optional);

    /// Decimal or hex, from `least` to `most`.
    void number(const std::string& name, const std::string& value, std::optional<u64>& target, u64 least,
                u64 most, const std::string& help, Presence presence = Presence::Optional);

    /// Text below the options in `--help`.
    void footer(const std::string& text);

    struct Subcommand {
        std::string_view name, summary;
        Handler (*declare)(Options&);
    };

    /// One of these must follow. The result runs it.
    Handler subcommands(const std::vector<Subcommand>& all);

private:
    CLI::App& app_;
};

/// Each NAME_command.cpp defines one of these at namespace scope, which adds it to the program.
struct Command {
    /// `place` is its order in `waka --help`; `declarer` adds the options and returns what uses them.
    Command(int place, std::string_view word, std::string_view job, Handler (*declarer)(Options&));

    int order;
    std::string_view name;
    std::string_view summary;
    Handler (*declare)(Options&);
};

struct CommandHelp;

/// The program, with each of its commands.
CommandHelp program_help();

/// Parses the command line and runs the command that it names. Bad input throws a UserError.
int run_command_line(std::vector<std::string> arguments);

}  // namespace waka::cli
