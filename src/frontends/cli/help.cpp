#include "frontends/cli/help.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace waka::cli {
namespace {

std::string help_row(const std::string& term, const std::string& text) {
    constexpr std::size_t kTextColumn = 30;
    std::string row = "  " + term;
    row += row.size() < kTextColumn ? std::string(kTextColumn - row.size(), ' ')
                                    : '\n' + std::string(kTextColumn, ' ');
    return row + text + '\n';
}

std::string help_section(std::string_view title, const std::string& rows) {
    return rows.empty() ? "" : fmt::format("\n{}:\n{}", title, rows);
}

}  // namespace

std::string usage_of(const CommandHelp& command, const std::string& words) {
    std::string usage = words + " [OPTIONS]";
    for (const ArgumentHelp& argument : command.arguments) {
        if (argument.is_option()) continue;
        const std::string name = argument.names.front() + (argument.repeats ? "..." : "");
        usage += argument.required ? ' ' + name : " [" + name + ']';
    }
    return command.commands.empty() ? usage : usage + " [SUBCOMMAND]";
}

std::string format_help(const CommandHelp& command, const std::string& words) {
    std::string positionals, options, commands;
    for (const ArgumentHelp& argument : command.arguments) {
        const std::string term =
            fmt::format("{}{}{}{}{}", fmt::join(argument.names, ","), argument.value.empty() ? "" : " ",
                        argument.value, argument.repeats ? " ..." : "", argument.required ? " REQUIRED" : "");
        (argument.is_option() ? options : positionals) += help_row(term, argument.text);
    }
    for (const CommandHelp& each : command.commands) commands += help_row(each.name, each.summary);
    return fmt::format("{}\nUsage: {}\n{}{}{}\n{}{}", command.summary, usage_of(command, words),
                       help_section("Positionals", positionals), help_section("Options", options),
                       help_section("Subcommands", commands), command.footer,
                       command.footer.empty() ? "" : "\n");
}

}  // namespace waka::cli
