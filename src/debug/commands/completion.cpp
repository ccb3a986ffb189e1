#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/commands.hpp"

namespace waka::debug {
namespace {

std::vector<std::string_view> candidates_for(Command::Operand operand, const Engine& engine) {
    std::vector<std::string_view> names;
    switch (operand) {
        case Command::Operand::Command:
            for (const Command& command : all_commands()) names.push_back(command.name);
            break;
        case Command::Operand::Expression:
            names = expr::reserved_names();
            for (const auto& entry : engine.symbols().by_name()) {
                const std::string_view name = entry.first;
                names.push_back(name);
                if (name.starts_with('_')) names.push_back(name.substr(1));  // as C spells it
            }
            for (const expr::SourceLine& line : engine.symbols().lines()) names.emplace_back(line.file);
            break;
        case Command::Operand::Event: names.assign(kEventNames.begin(), kEventNames.end()); break;
        case Command::Operand::Button:
            names.assign(board::kButtonNames.begin(), board::kButtonNames.end());
            break;
        case Command::Operand::Ghost:
            names.assign(ghosts::kGhostNames.begin(), ghosts::kGhostNames.end());
            break;
        case Command::Operand::Actor:
            names.assign(ghosts::kActorNames.begin(), ghosts::kActorNames.end());
            break;
        case Command::Operand::Phase:
            names.assign(ghosts::kPhaseWords.begin(), ghosts::kPhaseWords.end());
            break;
        case Command::Operand::Search: names.assign(kSearchWords.begin(), kSearchWords.end()); break;
        case Command::Operand::File:
        case Command::Operand::None: break;
    }
    return names;
}

}  // namespace

Completions complete(const Engine& engine, std::string_view line) {
    Completions found{.start = line.find_last_of(" \t") + 1};
    const bool is_first_word = trim(line.substr(0, found.start)).empty();
    const Command* command = is_first_word ? nullptr : command_of(line);
    if (!is_first_word && command == nullptr) return found;

    const Command::Operand operand = is_first_word ? Command::Operand::Command : command->operand;
    found.wants_file = operand == Command::Operand::File;
    std::vector<std::string_view> names = candidates_for(operand, engine);
    if (operand == Command::Operand::Expression) {
        found.start = line.find_last_of(" \t[]()+-*/%&|^~!<>=?:") + 1;
        if (const std::size_t dots = line.rfind(".."); dots != std::string_view::npos) {
            found.start = std::max(found.start, dots + 2);
        }
        if (command->name == "break") names.emplace_back("when");
    }
    std::erase_if(names, [&](std::string_view name) { return !name.starts_with(line.substr(found.start)); });
    std::ranges::sort(names);
    found.words.assign(names.begin(), std::unique(names.begin(), names.end()));
    return found;
}

}  // namespace waka::debug
