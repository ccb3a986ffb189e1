#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "expr/registers.hpp"
#include "expr/tree.hpp"

namespace waka::expr {
namespace {

constexpr std::string_view kSymbolPrefix = "sym.";
constexpr std::size_t kMostPartsShown = 6;

struct TimeWord {
    std::string_view name;
    Op op;
};
constexpr auto kTimeWords =
    std::to_array<TimeWord>({{"frame", Op::Frame}, {"cycle", Op::Cycle}, {"scanline", Op::Scanline}});

Sort sort_of_word(std::string_view word) {
    if (word.empty()) return Sort::Number;
    return std::ranges::count(ghosts::kModeNames, word) > 0 ? Sort::Mode : Sort::Direction;
}

Sort sort_of_symbol(const Symbol& symbol) {
    if (symbol.kind == Symbol::Kind::Constant || symbol.value <= 0xff) return Sort::Constant;
    if (symbol.value >= board::kTileRam && symbol.value < kEndOfDevices) return Sort::Variable;
    return symbol.kind == Symbol::Kind::Label ? Sort::Label : Sort::Constant;
}

std::optional<Node> reserved_leaf(Tree& tree, std::string_view name, Span span) {
    const auto varying = [&](Op op, i64 value, Sort sort = Sort::Number) {
        return Node{.op = op, .varies = true, .sort = sort, .value = value, .span = span};
    };
    const auto registers = all_registers();
    if (const auto found = std::ranges::find(registers, name, &Register::name); found != registers.end()) {
        return varying(Op::Register, found - registers.begin());
    }
    if (const auto word = std::ranges::find(kTimeWords, name, &TimeWord::name); word != kTimeWords.end()) {
        return varying(word->op, 0);
    }
    if (const auto constant = ghosts::constant_named(name))
        return Node{.sort = sort_of_word(name), .value = *constant, .span = span};
    const auto field = ghosts::Field::named(name);
    if (!field) return std::nullopt;
    const i64 index = std::ranges::find(tree.ghost_names, name) - tree.ghost_names.begin();
    if (index == std::ssize(tree.ghost_names)) {
        tree.ghost_names.emplace_back(name);
        tree.ghost_fields.push_back(*field);
    }
    return varying(Op::GhostField, index, sort_of_word(field->word_for(0)));
}

}  // namespace

void refuse_name(const Source& source, Span span, const Symbols& symbols) {
    std::string_view name = source.at(span);
    const bool only_symbols = name.starts_with(kSymbolPrefix);
    if (only_symbols) name.remove_prefix(kSymbolPrefix.size());
    std::vector<std::string_view> known = only_symbols ? std::vector<std::string_view>() : reserved_names();
    for (const auto& entry : symbols.by_name()) known.emplace_back(entry.first);

    std::vector<std::string_view> parts = known;
    std::erase_if(parts, [&](std::string_view each) { return !each.starts_with(std::string(name) + '.'); });
    if (!parts.empty()) {
        parts.resize(std::min(parts.size(), kMostPartsShown));
        throw source.error(span, fmt::format("{} has parts, and no value of its own", quote(name)),
                           fmt::format("Name one, such as: {}.", fmt::join(parts, " ")));
    }

    const std::string_view digits = name.substr(0, name.size() - (name.ends_with('h') ? 1 : 0));
    const bool looks_like_hex = !only_symbols && parse_digits(digits, 16);
    throw source.error(span,
                       only_symbols
                           ? fmt::format("there is no symbol {}", quote(name))
                           : fmt::format("{} is not a register, a symbol or a ghost field", quote(name)),
                       looks_like_hex ? fmt::format("For hex, write 0x{}.", digits)
                                      : did_you_mean(name, known) + "A symbol file adds names.");
}

std::optional<Node> find_name(Tree& tree, Span span, const Symbols* symbols) {
    if (symbols == nullptr) return Node{.sort = Sort::Constant, .span = span};
    std::string_view name = tree.source.at(span);
    if (name.starts_with(kSymbolPrefix)) {
        name.remove_prefix(kSymbolPrefix.size());
    } else if (const auto leaf = reserved_leaf(tree, name, span)) {
        return *leaf;
    } else if (!symbols->by_name().contains(name)) {
        // `HL` is the register, but a symbol called `LEVEL` is not the ghost line's `level`.
        if (const auto in_capitals = reserved_leaf(tree, lower_case(name), span)) return *in_capitals;
    }
    const Symbol* symbol = symbols->find(name);
    if (symbol == nullptr) return std::nullopt;
    return Node{.sort = sort_of_symbol(*symbol), .value = symbol->value, .span = span};
}

std::vector<std::string_view> reserved_names() {
    std::vector<std::string_view> names(ghosts::known_names().begin(), ghosts::known_names().end());
    for (const Register& each : all_registers()) names.push_back(each.name);
    for (const TimeWord& word : kTimeWords) names.push_back(word.name);
    return names;
}

}  // namespace waka::expr
