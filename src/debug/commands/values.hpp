#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "debug/engine.hpp"

namespace waka::debug {

/// Expressions put into words.

/// What is more than a number: a struct, an array, a pointer, a float, or a variable that cannot be told.
std::optional<std::string> describe_object(const expr::Expression& expression, const expr::Symbols& symbols,
                                           const expr::Context& context);

struct WatchValue {
    std::string value, mistake;
};

/// It is parsed each time, since `reload` may have moved its names.
WatchValue value_of_watch(const std::string& text, const expr::Symbols& symbols,
                          const expr::Context& context);
/// A line for each, such as `1: [lives] = 0x3 (3)`.
std::string describe_watches(const Engine& engine);

/// Text, perhaps in quotes, in which `{EXPR}` stands for a value, `{EXPR:x}` for it in hex, and `{{` for a
/// brace.
class Message {
public:
    /// Throws a UserError that blames `place`.
    Message(std::string_view text, const expr::Symbols& symbols, std::string_view place);

    [[nodiscard]] std::string text(const expr::Context& context) const;

private:
    struct Part {
        std::string text;
        std::optional<expr::Expression> value;  // after it
        bool in_hex = false;
    };

    std::vector<Part> parts_{1};
};

}  // namespace waka::debug
