#pragma once

#include <string>
#include <string_view>

#include "base/error.hpp"

namespace waka::expr {

/// A run of characters in a Source.
struct Span {
    std::size_t begin = 0, end = 0;
};

/// What the user wrote, and where: `file:line`, a flag, or the name of a command.
struct Source {
    std::string text;
    std::string place = "expression";

    [[nodiscard]] std::string_view at(Span span) const {
        return std::string_view(text).substr(span.begin, span.end - span.begin);
    }

    /// An error that shows the text with a caret under `span`.
    [[nodiscard]] UserError error(Span span, std::string_view cause, std::string_view remedy) const;
};

}  // namespace waka::expr
