#include "regress/review.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "expr/symbol_file.hpp"
#include "expr/typed_address.hpp"
#include "regress/checks/expression_judge.hpp"
#include "regress/checks/kinds.hpp"
#include "regress/routine_call.hpp"

namespace waka::regress {
namespace {

bool is_expression(const Expectation& expectation) {
    return find_kind(expectation.kind)->make == make_expression_check;
}

/// Nothing if a file is not to be had. It may be built along with the missing set.
std::optional<expr::Symbols> with_own_symbols(const TestFile& test, expr::Symbols symbols) {
    try {
        for (const std::string& file : test.symbols) {
            const std::string text = read_text_file(test.resolve(file), expr::kLargestSymbolFile);
            symbols.merge(expr::parse_symbols(text, file).symbols);
        }
    } catch (const UserError&) {
        return std::nullopt;
    }
    return symbols;
}

}  // namespace

std::vector<std::string> review(const TestFile& test, const expr::Symbols& symbols,
                                std::optional<FrameRange> frames) {
    std::vector<std::string> all;
    const auto hint_at_hex = [&](const std::string& address, std::size_t line) {
        if (const std::string hint = expr::hex_hint(address, symbols); !hint.empty())
            all.push_back(fmt::format("{}: {}", test.place(line), hint));
    };
    for (const Expectation& expectation : test.expectations) {
        stack_floor_of(test, expectation, symbols);
        if (!expectation.at.empty()) code_address(expectation.at, symbols, test.place(expectation.at_line));
        hint_at_hex(expectation.at, expectation.at_line);
        if (!is_expression(expectation)) continue;
        const std::string place = test.place(expectation.line);
        const auto expression = expr::Expression::parse(on_one_line(expectation.value), symbols, place);
        const std::vector<std::string> warnings = expression.warnings(expr::Use::Expectation);
        all.insert(all.end(), warnings.begin(), warnings.end());
        if (!warnings.empty() || !frames) continue;

        const FrameRange own{expectation.from.value_or(frames->first), expectation.to.value_or(frames->last)};
        if (expression.decided_by_frames(own.first, own.last) == (expectation.kind != "never")) {
            all.push_back(
                fmt::format("{}: `frame` alone decides `{}` in {}, so it cannot fail. "
                            "Did you mean other frames?",
                            place, expression.text(), own.text()));
        }
    }
    for (const RoutineCall& call : test.calls) {
        hint_at_hex(call.routine.text, call.routine.line);
        const std::vector<std::string> warnings = PreparedCall(test, call, symbols).warnings();
        all.insert(all.end(), warnings.begin(), warnings.end());
    }
    return all;
}

std::vector<std::string> review_without_set(const TestFile& test) {
    static const expr::Symbols kAutomatic = expr::all_automatic_symbols();
    if (test.symbols.empty()) return review(test, kAutomatic, std::nullopt);
    if (const auto symbols = with_own_symbols(test, kAutomatic)) return review(test, *symbols, std::nullopt);
    for (const Expectation& expectation : test.expectations) {
        if (is_expression(expectation))
            expr::Expression::check_syntax(on_one_line(expectation.value), test.place(expectation.line));
        if (!expectation.stack_floor.empty())
            expr::Expression::check_syntax(expectation.stack_floor, test.place(expectation.stack_floor_line));
    }
    return {};
}

std::optional<u16> stack_floor_of(const TestFile& test, const Expectation& expectation,
                                  const expr::Symbols& symbols) {
    if (expectation.stack_floor.empty()) return std::nullopt;
    const std::string place = test.place(expectation.stack_floor_line);
    const auto expression = expr::Expression::parse(expectation.stack_floor, symbols, place);
    const board::RamDump no_ram{};
    const i64 address = expression.is_constant() ? expression.evaluate({no_ram, 0}).value_or(0) : 0;
    if (address < board::kTileRam || address >= board::kSpriteAttributes) {
        throw UserError(place, "`stack_floor` is not a fixed address from 0x4000 to 0x4fef",
                        "Give the lowest byte that the stack may use, as 0x4f80 or a symbol in quotes.");
    }
    return static_cast<u16>(address);
}

u16 code_address(const std::string& text, const expr::Symbols& symbols, const std::string& place) {
    if (const std::size_t colon = text.rfind(':');
        colon != std::string::npos && text.find('?') == std::string::npos) {
        const u64 number =
            std::min<u64>(parse_digits(text.substr(colon + 1), 10).value_or(UINT32_MAX), UINT32_MAX);
        if (const expr::SourceLine* line = symbols.find_line(text.substr(0, colon), number))
            return line->address;
        throw UserError(place, "no code is known to come from " + quote(text),
                        "List SDCC's .cdb file in `symbols`.");
    }
    const auto expression =
        expr::Expression::parse(expr::is_bare_hex(text, symbols) ? "0x" + text : text, symbols, place);
    const board::RamDump no_ram{};
    const i64 address = expression.is_constant() ? expression.evaluate({no_ram, 0}).value_or(-1) : -1;
    if (address < 0 || address > 0xffff)
        throw UserError(place, quote(text) + " is not a fixed address",
                        "Give a routine's name, or a number such as 0x2966.");
    return static_cast<u16>(address);
}

}  // namespace waka::regress
