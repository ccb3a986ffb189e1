// Usage: waka-describe TEMPLATES FOLDER
// Writes the manual page and the shells' completions into FOLDER. It is linked with waka's own commands.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdio>

#include "base/error.hpp"
#include "base/text.hpp"
#include "frontends/cli/command.hpp"
#include "frontends/cli/help.hpp"
#include "host/files.hpp"

namespace waka::cli {
namespace {

constexpr std::size_t kMostTemplateBytes = 64 * kKiB;

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string roff(std::string_view text) {
    return "\\&" + replaced(replaced(replaced(std::string(text), "\\", "\\e"), "-", "\\-"), "`", "\\(ga");
}

std::string for_shell(const std::string& text) { return '\'' + replaced(text, "'", "'\\''") + '\''; }

/// The words that a value such as board|mame allows, or nothing.
std::string choices_in(const std::string& value) {
    const bool lists_words = value.find('|') != std::string::npos &&
                             value.find_first_not_of("abcdefghijklmnopqrstuvwxyz|") == std::string::npos;
    return lists_words ? replaced(value, "|", " ") : "";
}

bool names_path(const std::string& value) {
    return std::ranges::any_of(std::array{"FILE", "DIR", "PATH", "ROMS", "PNG"},
                               [&](const char* word) { return value.find(word) != std::string::npos; });
}

/// The shells tell commands by their first word, so a command with subcommands takes all of their options.
std::vector<ArgumentHelp> options_of(const CommandHelp& command) {
    std::vector<ArgumentHelp> options;
    const auto add = [&](const CommandHelp& owner) {
        for (const ArgumentHelp& each : owner.arguments) {
            if (each.is_option() && std::ranges::count(options, each.names, &ArgumentHelp::names) == 0)
                options.push_back(each);
        }
    };
    add(command);
    std::ranges::for_each(command.commands, add);
    return options;
}

std::string subcommands_of(const CommandHelp& command) {
    std::vector<std::string> names(command.commands.size());
    std::ranges::transform(command.commands, names.begin(), &CommandHelp::name);
    return fmt::format("{}", fmt::join(names, " "));
}

std::string for_man(const CommandHelp& command) {
    std::string out;
    for (CommandHelp each : command.commands) {
        each.name.insert(0, command.name + ' ');
        for (const ArgumentHelp& shared : command.arguments) {
            if (std::ranges::count(each.arguments, shared.names, &ArgumentHelp::names) == 0)
                each.arguments.push_back(shared);
        }
        out += for_man(each);
    }
    if (!out.empty()) return out;
    out =
        fmt::format(".SS {}\n{}.\n", roff(usage_of(command, "waka " + command.name)), roff(command.summary));
    for (const ArgumentHelp& each : command.arguments) {
        out += fmt::format(".TP\n\\fB{}\\fR{}\n{}\n", roff(fmt::format("{}", fmt::join(each.names, ", "))),
                           each.value.empty() ? "" : " \\fI" + roff(each.value) + "\\fR", roff(each.text));
    }
    if (command.footer.empty()) return out;
    out += ".PP\n";
    for (const std::string_view line : split(command.footer, '\n')) {
        if (!line.empty()) out += roff(line) + "\n.br\n";
    }
    return out;
}

std::string for_bash(const CommandHelp& command) {
    std::string out;
    std::vector<std::string> flags;
    for (const ArgumentHelp& each : options_of(command)) {
        for (const std::string& name : each.names) {
            flags.push_back(name);
            if (each.value.empty() || names_path(each.value)) continue;
            out += fmt::format("    values['{} {}']='{}'\n", command.name, name, choices_in(each.value));
        }
    }
    if (!command.commands.empty())
        out += fmt::format("    values['{0} {0}']='{1}'\n", command.name, subcommands_of(command));
    return out + fmt::format("    flags[{}]='{}'\n", command.name, fmt::join(flags, " "));
}

std::string for_zsh(const CommandHelp& command) {
    std::string out = fmt::format("summaries+=({})\n[[ $command == {} ]] && flags=(\n",
                                  for_shell(command.name + ':' + command.summary), command.name);
    for (const ArgumentHelp& each : options_of(command)) {
        const std::string text = replaced(replaced(replaced(each.text, "[", "\\["), "]", "\\]"), ":", "\\:");
        const std::string choices = choices_in(each.value);
        const std::string action = names_path(each.value) ? "_files"
                                   : choices.empty()      ? " "
                                                          : '(' + choices + ')';
        const std::string takes =
            each.value.empty() ? "" : fmt::format(":{}:{}", replaced(each.value, ":", "\\:"), action);
        for (const std::string& name : each.names) {
            out += fmt::format(
                "    {}\n", for_shell(fmt::format("{}{}[{}]{}", each.repeats ? "*" : "", name, text, takes)));
        }
    }
    if (!command.commands.empty()) out += fmt::format("    '1:subcommand:({})'\n", subcommands_of(command));
    return out + ")\n";
}

std::string for_fish(const CommandHelp& command) {
    std::string out = fmt::format("complete -c waka -n __waka_at_first_word -a {} -d {}\n", command.name,
                                  for_shell(command.summary));
    if (!command.commands.empty()) {
        out += fmt::format(
            "complete -c waka -n '__waka_command_is {}; and test (count (commandline -opc)) = 2' -f -a "
            "'{}'\n",
            command.name, subcommands_of(command));
    }
    for (const ArgumentHelp& each : options_of(command)) {
        out += fmt::format("complete -c waka -n '__waka_command_is {}'", command.name);
        for (const std::string& name : each.names)
            out += name.starts_with("--") ? " -l " + name.substr(2) : " -s " + name.substr(1);
        if (!each.value.empty())
            out += names_path(each.value) ? " -r" : " -x -a " + for_shell(choices_in(each.value));
        out += fmt::format(" -d {}\n", for_shell(each.text));
    }
    return out;
}

struct Document {
    const char* source;
    const char* name;
    std::string (*describe)(const CommandHelp&);
};

constexpr std::array kDocuments{
    Document{"waka.6.in", "waka.6", for_man},
    Document{"waka.bash.in", "waka.bash", for_bash},
    Document{"waka.zsh.in", "_waka", for_zsh},
    Document{"waka.fish.in", "waka.fish", for_fish},
};

void write_documents(const Path& templates, const Path& folder) {
    const CommandHelp program = program_help();
    if (program.commands.empty())
        throw UserError("waka-describe", "has no commands", "Link it with the objects of src/frontends/cli.");
    make_folders(folder);
    for (const Document& document : kDocuments) {
        std::string commands;
        std::vector<std::string> names;
        for (const CommandHelp& command : program.commands) {
            commands += document.describe(command);
            names.push_back(command.name);
        }
        constexpr std::string_view kMark = "@COMMANDS@\n";
        std::string text = read_text_file(templates / document.source, kMostTemplateBytes);
        if (text.find(kMark) == std::string::npos)
            throw UserError(document.source, "has no place for the commands", "Give it a line @COMMANDS@.");
        text = replaced(text, "@VERSION@", "waka " WAKA_VERSION);
        text = replaced(text, "@NAMES@", fmt::format("{}", fmt::join(names, " ")));
        write_file(folder / document.name, replaced(text, kMark, commands));
    }
}

}  // namespace
}  // namespace waka::cli

int main(int argc, char** argv) {
    try {
        if (argc != 3) throw std::runtime_error("Usage: waka-describe TEMPLATES FOLDER");
        waka::cli::write_documents(argv[1], argv[2]);
        return waka::cli::kExitSuccess;
    } catch (const std::exception& error) {
        fmt::print(stderr, "{}\n", error.what());
        return waka::cli::kExitBadInput;
    }
}
