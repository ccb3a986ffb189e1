#include "base/toml_guard.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/text.hpp"

namespace waka {
namespace {

class TomlGuard {
public:
    TomlGuard(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    void scan() {
        while (at_ < text_.size()) {
            const char c = text_[at_];
            if (c == '#') {
                at_ = text_.find('\n', at_);
            } else if (c == '"' || c == '\'') {
                skip_string(c);
            } else {
                check_bare(c);
                ++at_;
            }
        }
    }

private:
    void check_bare(char c) {
        refuse_if_not_ascii();
        if (c == '\n') dots_ = 0;
        if (c == '.' && ++dots_ > kMaxTomlDots) {
            refuse(fmt::format("has over {} dots outside quotes", kMaxTomlDots),
                   "Put expressions and file names in quotes.");
        }
        if ((c == '[' || c == '{') && ++depth_ > kMaxTomlNesting) {
            refuse(fmt::format("has brackets nested over {} deep", kMaxTomlNesting),
                   "Close each bracket, and put expressions in quotes.");
        }
        if (c == ']' || c == '}') depth_ = std::max(depth_ - 1, 0);
    }

    void skip_string(char mark) {
        const bool is_long = text_.substr(at_, 3) == std::string(3, mark);
        const std::string closing(is_long ? 3 : 1, mark);
        for (at_ += closing.size(); at_ < text_.size() && (is_long || text_[at_] != '\n'); ++at_) {
            if (text_.substr(at_).starts_with(closing)) {
                // A long string may end with quotes of its own.
                at_ = is_long ? text_.find_first_not_of(mark, at_) : at_ + 1;
                return;
            }
            if (mark == '"' && text_[at_] == '\\') skip_escape();
        }
    }

    /// A backslash may join lines, and toml++ then looks for the first character that is not a space.
    void skip_escape() {
        const std::size_t escaped = at_ + 1;
        at_ = text_.find_first_not_of(" \t\n", escaped);
        refuse_if_not_ascii();
        at_ = escaped;
    }

    void refuse_if_not_ascii() const {
        if (at_ >= text_.size() || static_cast<u8>(text_[at_]) < 0x80) return;
        refuse("has a character that is not ASCII outside quotes, or after a backslash",
               "Use straight quotes (\"), and / in paths.");
    }

    [[noreturn]] void refuse(std::string_view cause, std::string_view remedy) const {
        throw UserError(place_of(file_, 1 + std::ranges::count(text_.substr(0, at_), '\n')), cause, remedy);
    }

    std::string_view text_, file_;
    std::size_t at_ = 0;
    int depth_ = 0, dots_ = 0;
};

}  // namespace

void refuse_unsafe_toml(std::string_view text, std::string_view file) { TomlGuard(text, file).scan(); }

}  // namespace waka
