#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "expr/c/tokens.hpp"

namespace waka::expr::c {

constexpr int kDeepestStatement = 128;

struct Lines {
    u32 first = 0, last = 0;

    [[nodiscard]] bool contains(u32 line) const { return first <= line && line <= last; }
};

/// What a function's text tells that the compiler's records do not: where each local is in scope, and which
/// lines assign to it.
struct Outline {
    struct Write {
        Lines lines;
        bool is_certain;  // not if a macro hides it, or the compiler may turn its loop round
    };

    struct Local {
        std::string name;
        Lines scope;
        std::optional<int> parameter;  // its place among them
        bool is_volatile = false, has_address_taken = false;
        std::vector<Write> writes;
        std::vector<Lines> reads;
    };

    Lines lines;
    bool has_attributes = false;  // which may change how arguments are passed
    std::vector<Local> locals;    // in the order of their declarations
    std::vector<Lines> loops;
    std::multimap<u32, std::string> calls;  // of functions, by line; `track` wants only the inlined ones
};

/// Nothing unless the function's heading is on that line. `is_function` tells a call from a macro's use.
std::optional<Outline> outline_of(const Tokens& tokens, std::string_view function, u32 heading,
                                  const std::function<bool(std::string_view)>& is_function);

}  // namespace waka::expr::c
