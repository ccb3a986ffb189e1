#include "debug/commands/values.hpp"

#include <fmt/format.h>

namespace waka::debug {

std::optional<std::string> describe_object(const expr::Expression& expression, const expr::Symbols& symbols,
                                           const expr::Context& context) {
    using enum expr::c::Type::Kind;
    const std::optional<expr::c::Object> object = expression.object(context);
    if (!object || (object->is_known() && (object->is(Integer) || object->is(Bool)))) return std::nullopt;
    return expr::c::format_object(*object, expr::memory_of(context), &symbols);
}

WatchValue value_of_watch(const std::string& text, const expr::Symbols& symbols,
                          const expr::Context& context) {
    try {
        const auto expression = expr::Expression::parse(text, symbols, "watch");
        if (std::optional<std::string> object = describe_object(expression, symbols, context))
            return {std::move(*object)};
        const expr::Value result = expression.evaluate(context);
        const std::string_view word = expression.word_for(result);
        return {word.empty() ? expr::format_value(result) : std::string(word)};
    } catch (const UserError& error) {
        return {"no value", error.what()};
    }
}

std::string describe_watches(const Engine& engine) {
    std::string text;
    for (int number = 1; const std::string& watch : engine.watches)
        text += fmt::format("{}: {} = {}\n", number++, watch,
                            value_of_watch(watch, engine.symbols(), engine.context()).value);
    return text;
}

Message::Message(std::string_view text, const expr::Symbols& symbols, std::string_view place) {
    if (text.starts_with('"')) {
        if (text.rfind('"') == 0)
            throw UserError(place, "this quote is never closed", "End the text with a \".");
        text = text.substr(1, text.rfind('"') - 1);
    }
    while (!text.empty()) {
        if (!text.starts_with('{') || text.starts_with("{{")) {
            parts_.back().text += text.front();
            text.remove_prefix(text.starts_with("{{") || text.starts_with("}}") ? 2 : 1);
            continue;
        }
        const std::size_t close = text.find('}');
        if (close == std::string_view::npos)
            throw UserError(place, "a `{` is never closed",
                            "Write {EXPR} for a value, or {{ for the brace itself.");
        const std::string_view inside = text.substr(1, close - 1);
        Part& part = parts_.back();
        part.in_hex = inside.ends_with(":x");
        part.value =
            expr::Expression::parse(inside.substr(0, inside.size() - (part.in_hex ? 2 : 0)), symbols, place);
        parts_.emplace_back();
        text.remove_prefix(close + 1);
    }
}

std::string Message::text(const expr::Context& context) const {
    std::string whole;
    for (const Part& part : parts_) {
        whole += part.text;
        if (!part.value) continue;
        if (const auto object = part.value->object(context)) {
            const std::string shown =
                expr::c::format_object(*object, expr::memory_of(context), nullptr, part.in_hex);
            whole += shown.substr(part.in_hex && shown.starts_with("0x") ? 2 : 0);
            continue;
        }
        const expr::Value value = part.value->evaluate(context);
        const std::string_view word = part.value->word_for(value);
        whole += !value         ? "absent"
                 : part.in_hex  ? fmt::format("{:02x}", *value)
                 : word.empty() ? std::to_string(*value)
                                : std::string(word);
    }
    return whole;
}

}  // namespace waka::debug
