#pragma once

#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/types.hpp"

namespace waka::expr::c {

struct Token {
    std::string_view text;
    u32 line = 0;
    std::size_t partner = 0;  // of a bracket: the index of the other one, or its own

    [[nodiscard]] bool is_name() const;
    [[nodiscard]] bool counts() const { return text == "++" || text == "--"; }
    /// It changes what stands before it.
    [[nodiscard]] bool assigns() const;
};

/// A file of C, without its comments and its preprocessor lines. It refers to the text.
struct Tokens {
    explicit Tokens(std::span<const std::string> lines);

    std::vector<Token> all;
    std::set<std::string_view> changed_by_macros;  // names that its preprocessor lines may assign to
};

}  // namespace waka::expr::c
