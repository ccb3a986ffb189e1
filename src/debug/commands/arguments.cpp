#include "debug/commands/arguments.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <climits>

#include "base/text.hpp"
#include "expr/typed_address.hpp"
#include "host/folders.hpp"

namespace waka::debug {

Arguments::Arguments(expr::Source source, std::size_t position, Engine& engine, std::string usage)
    : source_(std::move(source)), at_(position), engine_(engine), usage_(std::move(usage)) {
    move_on(0);
}

void Arguments::move_on(std::size_t length) {
    last_ = {at_, at_ + length};
    at_ = std::min(source_.text.find_first_not_of(" \t", at_ + length), source_.text.size());
    if (source_.text[at_] == '#') source_.text.resize(at_);  // a comment
}

std::string_view Arguments::next_word() const {
    const std::string_view rest = std::string_view(source_.text).substr(at_);
    return rest.substr(0, rest.find_first_of(" \t"));
}

void Arguments::refuse(std::string_view cause, std::string_view remedy) const {
    throw source_.error(last_, cause, remedy.empty() ? usage_ : remedy);
}

void Arguments::warn(std::string warning) {
    if (!warning.empty() && std::ranges::count(warnings_, warning) == 0)
        warnings_.push_back(std::move(warning));
}

void Arguments::miss(std::string_view what) const {
    throw source_.error({at_, at_}, fmt::format("{} is missing here", what), usage_);
}

void Arguments::expect_end() const {
    if (at_end()) return;
    throw source_.error({at_, source_.text.size()}, "the command should end here",
                        source_.text[at_] == '=' ? "To compare, write `==`." : usage_);
}

bool Arguments::take_word(std::string_view word) {
    const std::string next = lower_case(next_word());
    const bool found =
        next == word ||
        (next.starts_with(word) && std::string_view("([!").find(next[word.size()]) != std::string_view::npos);
    if (found) move_on(word.size());
    return found;
}

bool Arguments::take_sign(std::string_view sign) {
    const bool found = std::string_view(source_.text).substr(at_).starts_with(sign);
    if (found) move_on(sign.size());
    return found;
}

std::string_view Arguments::word(std::string_view what, std::string_view ends) {
    if (at_end()) miss(what);
    move_on(next_word().substr(0, next_word().find_first_of(ends)).size());
    return source_.at(last_);
}

std::string_view Arguments::rest(std::string_view what) {
    if (at_end()) miss(what);
    move_on(source_.text.size() - at_);
    return source_.at(last_);
}

Path Arguments::file() {
    std::string name;
    if (const char mark = source_.text[at_]; mark == '"' || mark == '\'') {
        const std::size_t close = source_.text.find(mark, at_ + 1);
        if (close == std::string::npos) throw source_.error({at_, at_}, "this quote is never closed", usage_);
        name = source_.at({at_ + 1, close});
        move_on(close + 1 - at_);
    } else {
        name = word("a file's name");
    }
    if (name.empty() || name == "-") refuse("this is no file's name", "");
    return expand_home(name);
}

std::size_t Arguments::choice(std::string_view what, std::span<const std::string_view> choices) {
    const std::string chosen = lower_case(word(what));
    const auto found = std::ranges::find(choices, chosen);
    if (found != choices.end()) return found - choices.begin();
    refuse(fmt::format("{} is not {}", quote(chosen), what),
           fmt::format("{}Choose from: {}.", did_you_mean(chosen, choices), fmt::join(choices, " ")));
}

expr::Expression Arguments::expression() {
    if (at_end()) miss("a value");
    std::size_t end = at_;
    expr::Expression expression = expr::Expression::parse_from(source_, end, engine_.symbols());
    move_on(expression.text().size());
    for (std::string& hint : expr::hex_hints_for_reads(expression.text(), engine_.symbols()))
        warn(std::move(hint));
    return expression;
}

expr::Expression Arguments::condition() {
    expr::Expression read = expression();
    for (const std::string& slip : read.warnings(expr::Use::Breakpoint)) warn(slip);
    return read;
}

i64 Arguments::value(std::string_view what, i64 least, i64 most) {
    if (at_end()) miss(what);
    return value_of(expression(), what, least, most);
}

i64 Arguments::value_of(const expr::Expression& read, std::string_view what, i64 least, i64 most) const {
    const expr::Value value = read.evaluate(engine_.context());
    if (value && least <= *value && *value <= most) return *value;
    refuse(fmt::format("{} cannot be {}", what, expr::format_value(value)),
           fmt::format("It goes from {} to {}.", least, most));
}

u64 Arguments::count(u64 otherwise, i64 most) { return at_end() ? otherwise : value("the count", 1, most); }

std::optional<Arguments::Address> Arguments::source_line() {
    const std::string_view place = next_word();
    const std::size_t colon = place.rfind(':');
    if (colon == std::string_view::npos || place.find('?') != std::string_view::npos) return std::nullopt;
    const std::string_view file = place.substr(0, colon);
    const auto number = parse_digits(place.substr(colon + 1), 10);
    if (!number) return std::nullopt;
    move_on(place.size());
    const expr::Symbols& symbols = engine_.symbols();
    const FileLine wanted{std::string(file), static_cast<u32>(std::min<u64>(*number, UINT32_MAX))};
    if (const auto* line = symbols.find_line(file, wanted.line)) return Address{line->address, wanted};
    if (symbols.find_line(file, 0) != nullptr)
        refuse("no code comes from this line or any after it", "Give an earlier line.");
    refuse(fmt::format("the symbols have no lines of {}", quote(file)), kRemedyForNoLines);
}

Arguments::Address Arguments::located_address(bool is_watched) {
    if (std::optional<Address> line = source_line()) return std::move(*line);
    if (at_end()) miss("an address");
    const std::string_view word = next_word();
    const std::string first(word.substr(0, std::min(word.find_first_of("+-]"), word.find(".."))));
    const bool is_variable = word.substr(first.size()).starts_with("->");  // as in `face->x`
    if (!is_variable && expr::is_bare_hex(first, engine_.symbols())) source_.text.insert(at_, "0x");
    const expr::Expression read = expression();
    if (read.is_constant()) warn(expr::hex_hint(first, engine_.symbols()));
    if (const auto extent = is_watched ? extent_of(read, engine_.context()) : std::nullopt)
        return {extent->first, read, extent->second};
    return {static_cast<u16>(value_of(read, "an address", 0, 0xffff)), read};
}

u16 Arguments::address() { return located_address().value; }

u16 Arguments::place_address() { return located_address(true).value; }

u16 Arguments::address_word() {
    Arguments word = *this;
    word.source_.text.resize(at_ + next_word().size());
    const u16 value = word.address();
    word.expect_end();
    warnings_ = word.warnings_;
    move_on(next_word().size());
    return value;
}

std::pair<u16, u16> Arguments::range() {
    Breakpoint place{.kind = Breakpoint::Kind::Read};
    place_into(place);
    return {place.first, place.last};
}

void Arguments::place_into(Breakpoint& breakpoint) {
    const bool is_watched = breakpoint.kind != Breakpoint::Kind::Code;
    const Address first = located_address(is_watched);
    breakpoint.first = first.value;
    breakpoint.last = first.last;
    breakpoint.locations = {first.location};
    breakpoint.find_copies(engine_.symbols());
    if (const auto* read = std::get_if<expr::Expression>(&first.location)) {
        for (const std::string& slip : read->warnings(expr::Use::Address)) warn(slip);
    }
    if (is_watched && take_sign("..")) {
        const Address last = located_address(true);
        if (last.value < first.value)
            refuse("the range ends before it starts", "Put the lower address first.");
        breakpoint.last = last.last;
        breakpoint.locations.push_back(last.location);
    }
    const bool follows_pointer = !is_watched && std::holds_alternative<expr::Expression>(first.location) &&
                                 !std::get<expr::Expression>(first.location).is_constant();
    if (follows_pointer || !std::ranges::all_of(breakpoint.locations, is_fixed)) breakpoint.locations.clear();
}

int Arguments::breakpoint_number() {
    const auto number = parse_digits(word("a breakpoint's number"), 10);
    if (number && *number <= INT_MAX && engine_.breakpoints().find(static_cast<int>(*number)) != nullptr) {
        return static_cast<int>(*number);
    }
    refuse("there is no breakpoint with this number", "`breakpoints` lists them.");
}

}  // namespace waka::debug
