#pragma once

#include <string_view>

namespace waka {

constexpr int kMaxTomlNesting = 16;
constexpr int kMaxTomlDots = 64;  // on one line

/// Refuses, with a UserError that blames `file`, what none of our files needs and toml++ 3.3 may crash on:
/// it recurses for each bracket and each part of a dotted key, and its tables of Unicode spaces have gaps.
void refuse_unsafe_toml(std::string_view text, std::string_view file);

}  // namespace waka
