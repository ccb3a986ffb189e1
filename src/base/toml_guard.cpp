#include "base/toml_guard.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka {
namespace {

/// What ends the comment or string that `rest` starts with. Empty if it starts with neither.
std::string_view closing_of(std::string_view rest) {
    for (const std::string_view mark : {R"(""")", "'''", "\"", "'"}) {
        if (rest.starts_with(mark)) return mark;
    }
    return rest.starts_with('#') ? "\n" : "";
}

}  // namespace

void refuse_unsafe_toml(std::string_view text, std::string_view file) {
    const auto refuse = [&](std::size_t at, std::string_view cause, std::string_view remedy) {
        throw UserError(place_of(file, 1 + std::ranges::count(text.substr(0, at), '\n')), cause, remedy);
    };
    const auto expect_ascii = [&](std::size_t at) {
        if (at >= text.size() || static_cast<u8>(text[at]) < 0x80) return;
        refuse(at, "has a character that is not ASCII outside quotes, or after a backslash",
               "Use straight quotes (\"), and / in paths.");
    };
    std::string_view closing;
    int depth = 0, dots = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == '\n' && closing.size() < 3) {
            closing = {};
            dots = 0;
        } else if (c == '\\' && closing.starts_with('"')) {
            // It may join lines, and toml++ then looks for the first character that is not a space.
            expect_ascii(text.find_first_not_of(" \t\n", ++at));
        } else if (!closing.empty()) {
            if (!text.substr(at).starts_with(closing)) continue;
            // A long string may end with quotes of its own.
            if (closing.size() == 3) at = std::min(text.find_first_not_of(c, at), text.size()) - 1;
            closing = {};
        } else if (closing = closing_of(text.substr(at)); !closing.empty()) {
            at += closing.size() - 1;
        } else if (c == '.' && ++dots > kMaxTomlDots) {
            refuse(at, fmt::format("has over {} dots outside quotes", kMaxTomlDots),
                   "Put expressions and file names in quotes.");
        } else if ((c == '[' || c == '{') && ++depth > kMaxTomlNesting) {
            refuse(at, fmt::format("has brackets nested over {} deep", kMaxTomlNesting),
                   "Close each bracket, and put expressions in quotes.");
        } else if (c == ']' || c == '}') {
            depth = std::max(depth - 1, 0);
        } else {
            expect_ascii(at);
        }
    }
}

}  // namespace waka
