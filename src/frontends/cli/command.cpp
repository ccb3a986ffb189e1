#include "frontends/cli/command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"
#include "frontends/cli/help.hpp"
#include "host/log.hpp"

namespace waka::cli {
namespace {

constexpr bool kHeadless = WAKA_HEADLESS != 0;

std::vector<Command>& all_commands() {
    static std::vector<Command> commands;
    return commands;
}

/// `waka`, `waka pacman.zip` and `waka --timing mame` all mean `waka play`.
void default_to_play(std::vector<std::string>& arguments) {
    const std::string first = arguments.empty() ? "" : arguments.front();
    if (first == "-h" || first == "--help" || first == "--version") return;
    std::vector<std::string_view> names;
    for (const Command& command : all_commands()) names.push_back(command.name);
    if (std::ranges::find(names, first) != names.end()) return;
    if (first == "help") {
        arguments.erase(arguments.begin());
        arguments.emplace_back("--help");
        return;
    }
    std::error_code error;
    const bool is_word =
        !first.empty() && first.front() != '-' && first != "play" && !std::filesystem::exists(first, error);
    if (const std::string hint = is_word ? did_you_mean(first, names) : ""; !hint.empty()) {
        throw UserError(first, "is neither a command nor a file",
                        hint + "`waka --help` lists the commands, and `waka play NAME` looks up a set.");
    }
    if (kHeadless) {
        throw UserError("waka play", "this is a headless build, which has no window",
                        "`waka run` needs none, and `waka --help` lists the other commands. "
                        "To play, build the `release` preset.");
    }
    arguments.insert(arguments.begin(), "play");
}

ArgumentHelp help_of(const CLI::Option& option) {
    ArgumentHelp help{.text = option.get_description(), .required = option.get_required()};
    for (const std::string& name : option.get_snames()) help.names.push_back('-' + name);
    for (const std::string& name : option.get_lnames()) help.names.push_back("--" + name);
    if (help.names.empty()) help.names.push_back(option.get_name());
    if (option.get_items_expected_max() > 0) help.value = option.get_type_name();
    help.repeats = option.get_expected_max() > 1;
    return help;
}

CommandHelp help_of(const CLI::App& app) {
    CommandHelp help{app.get_name(), app.get_description(), app.get_footer()};
    for (const CLI::Option* option : app.get_options()) help.arguments.push_back(help_of(*option));
    std::ranges::stable_sort(help.arguments, {}, &ArgumentHelp::is_option);
    for (const CLI::App* command : app.get_subcommands({})) help.commands.push_back(help_of(*command));
    return help;
}

/// Every command as CLI11 knows it, and what parsing finds.
struct CommandLine {
    CommandLine() {
        app.formatter_fn([](const CLI::App* command, const std::string& words, CLI::AppFormatMode /*mode*/) {
            return format_help(help_of(*command), words);
        });
        app.set_version_flag("--version", "waka " WAKA_VERSION);
        app.footer(fmt::format(
            "{} `waka COMMAND --help` explains each one.",
            kHeadless ? "This headless build has only these commands." : "With no command, waka plays."));
        app.require_subcommand(0, 1);

        std::ranges::sort(all_commands(), {}, &Command::order);
        for (const Command& command : all_commands()) {
            CLI::App* sub = app.add_subcommand(std::string(command.name), std::string(command.summary));
            sub->footer("");
            Options options(*sub);
            sub->callback([this, action = command.declare(options)] { chosen = action; });
            options.flag("-q,--quiet", quiet, "Log only errors");
            options.flag("-v,--verbose", verbose, "Log details too");
        }
    }

    CLI::App app{"An exact emulator of the 1980 Pac-Man arcade board.", "waka"};
    bool quiet = false;
    bool verbose = false;
    Handler chosen;
};

}  // namespace

Command::Command(int place, std::string_view word, std::string_view job, Handler (*declarer)(Options&))
    : order(place), name(word), summary(job), declare(declarer) {
    all_commands().push_back(*this);
}

void Options::flag(const std::string& name, bool& target, const std::string& help) {
    app_.add_flag(name, target, help);
}

void Options::text(const std::string& name, const std::string& value, std::string& target,
                   const std::string& help, Presence presence) {
    const auto store = [&target, name, value](const std::string& text) {
        // An unset shell variable must not read as a flag that was never given.
        if (text.empty()) throw UserError(name, "is empty", fmt::format("Give {}, or leave it out.", value));
        target = text;
    };
    app_.add_option_function<std::string>(name, store, help)
        ->type_name(name == value ? "" : value)
        ->required(presence == Presence::Required);
}

void Options::list(const std::string& name, const std::string& value, std::vector<std::string>& target,
                   const std::string& help, Presence presence) {
    CLI::Option* option = app_.add_option(name, target, help)->type_name(name == value ? "" : value);
    option->required(presence == Presence::Required);
    if (name.starts_with('-')) option->allow_extra_args(false);
}

void Options::number(const std::string& name, const std::string& value, std::optional<u64>& target, u64 least,
                     u64 most, const std::string& help, Presence presence) {
    const auto store = [&target, name, least, most](const std::string& text) {
        target = parse_number(text);
        if (!target || *target < least || *target > most) {
            throw UserError(name, fmt::format("{} is not a number from {} to {}", quote(text), least, most),
                            "Write it in decimal with no leading zero, or in hex after 0x.");
        }
    };
    app_.add_option_function<std::string>(name, store, help)
        ->type_name(value)
        ->required(presence == Presence::Required);
}

void Options::footer(const std::string& text) { app_.footer(text); }

Handler Options::subcommands(const std::vector<Subcommand>& all) {
    const auto chosen = std::make_shared<Handler>();
    std::vector<std::string_view> names;
    for (const Subcommand& each : all) {
        CLI::App* sub = app_.add_subcommand(std::string(each.name), std::string(each.summary));
        sub->footer("")->fallthrough();  // to -q and -v
        Options options(*sub);
        sub->callback([chosen, action = each.declare(options)] { *chosen = action; });
        names.push_back(each.name);
    }
    app_.require_subcommand(0, 1);
    return [chosen, names, usage = "waka " + app_.get_name()] {
        if (!*chosen)
            throw UserError(usage, "nothing says what to do",
                            fmt::format("Add one of: {}.", fmt::join(names, " ")));
        return (*chosen)();
    };
}

CommandHelp program_help() { return help_of(CommandLine().app); }

int run_command_line(std::vector<std::string> arguments) {
    CommandLine line;
    default_to_play(arguments);
    const std::string first = arguments.front();
    std::ranges::reverse(arguments);  // CLI11 takes them last first
    try {
        line.app.parse(arguments);
    } catch (const CLI::Success& request) {
        return line.app.exit(request);
    } catch (const CLI::ParseError& error) {
        // Later releases of CLI11 name the command too.
        std::string_view cause = error.what();
        if (cause.starts_with(first + ": ")) cause.remove_prefix(first.size() + 2);
        std::string usage = "waka " + first;
        for (const CLI::App* command : line.app.get_subcommands()) {
            for (const CLI::App* inner : command->get_subcommands())
                usage.append(" ").append(inner->get_name());
        }
        throw UserError(usage, cause, fmt::format("`{} --help` lists what it takes.", usage));
    }
    if (line.quiet || line.verbose) log::set_level(line.verbose ? log::Level::Debug : log::Level::Error);
    return line.chosen();
}

}  // namespace waka::cli
