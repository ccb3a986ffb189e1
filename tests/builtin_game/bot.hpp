#pragma once

#include <vector>

#include "builtin_game/arcade.hpp"

/// Players that find their way by trying again from snapshots. Each returns the buttons of every frame that
/// it played, and leaves the arcade after the last.
namespace waka::test {

/// Clears that many more levels without losing a life.
std::vector<board::Buttons> clear_levels(Arcade& arcade, int levels);

/// Swims until it has passed through a ghost.
std::vector<board::Buttons> pass_through_a_ghost(Arcade& arcade);

}  // namespace waka::test
