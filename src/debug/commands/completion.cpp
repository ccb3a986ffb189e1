#include <algorithm>

#include "base/text.hpp"
#include "debug/commands/breakpoint_report.hpp"
#include "debug/commands/commands.hpp"
#include "expr/c/program.hpp"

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
            if (const auto& program = engine.symbols().program()) {
                if (const expr::c::Function* function =
                        program->function_at(engine.machine().state().cpu.pc)) {
                    for (const expr::c::Variable& local : function->locals) names.emplace_back(local.name);
                }
            }
            names.insert(names.end(), engine.symbols().files().begin(), engine.symbols().files().end());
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

/// Where the operand that ends the text begins, as `players[i + 1]` does.
std::size_t start_of_operand(std::string_view text) {
    std::size_t start = text.size();
    for (int depth = 0; start > 0; --start) {
        const char c = text[start - 1];
        depth += c == ']' || c == ')' ? 1 : c == '[' || c == '(' ? -1 : 0;
        const bool is_arrow =
            text.substr(start - 1).starts_with("->") || text.substr(0, start).ends_with("->");
        if (depth < 0 || (depth == 0 && !is_arrow &&
                          std::string_view(" \t+-*/%&|^~!<>=?:").find(c) != std::string_view::npos))
            break;
    }
    return start;
}

/// After `.` or `->` behind a struct of C's.
std::optional<Completions> complete_member(const Engine& engine, std::string_view line) {
    const std::size_t start = line.find_last_of(".>") + 1;
    const std::size_t sign = line.substr(0, start).ends_with("->")  ? 2
                             : line.substr(0, start).ends_with('.') ? 1
                                                                    : 0;
    if (sign == 0 || !engine.symbols().program()) return std::nullopt;
    std::string_view whole = line.substr(0, start - sign);
    whole.remove_prefix(start_of_operand(whole));
    try {
        const std::string text = expr::in_c((sign == 2 ? "*" : "") + std::string(whole));
        const auto object = expr::Expression::parse(text, engine.symbols()).object(engine.context());
        Completions found{.start = start};
        for (const expr::c::Member& member :
             object ? std::span(object->type->members) : std::span<const expr::c::Member>()) {
            if (member.name.starts_with(line.substr(start))) found.words.push_back(member.name);
        }
        std::ranges::sort(found.words);
        return found.words.empty() ? std::nullopt : std::optional(found);
    } catch (const UserError&) {
        return std::nullopt;  // it may be a ghost field or a file
    }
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
        if (std::optional<Completions> members = complete_member(engine, line)) return std::move(*members);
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
