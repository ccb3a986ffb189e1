#pragma once

#include <string>
#include <string_view>

namespace waka::search {

/// The goal without its terms about the value: `level == 2` from `level == 2 && game.score >= 9000` and
/// `game.score`. Empty unless the goal is a chain of `&&` with terms of both kinds.
std::string milestone_of(std::string_view until, std::string_view maximize);

}  // namespace waka::search
