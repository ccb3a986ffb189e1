#pragma once

#include <vector>

#include "board/machine.hpp"

namespace waka::replay {

constexpr int kLastLevel = 256;

/// What moves both players of a game that is just starting to `level`, as if they had played there. Nothing
/// at any other moment, once it has been done, or in a program with another RAM layout.
std::vector<board::Poke> level_pokes(const board::Machine& machine, int level);

}  // namespace waka::replay
