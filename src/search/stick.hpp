#pragma once

#include "search/problem.hpp"

namespace waka::search {

/// The buttons with the stick pushed one of four ways, clockwise from up. Of those `held`, only the
/// cabinet's switches stay. At a cocktail table both sticks move.
board::Buttons pushed(board::Buttons held, u64 way);

/// Whether two runs have come to the same thing, apart from what interrupts leave on the stack.
bool alike(const board::State& a, const board::State& b);

/// Whether the stick makes any difference just now. It does not in a death, a cut scene or a demo.
/// This runs a few frames, and leaves `runner` wherever they end.
bool stick_works(Runner& runner, const board::State& now);

/// A square of the screen, a few tiles wide.
using Spot = std::pair<int, int>;

/// Where the player is, taken to be the sprite that the stick moves, if there is one. It too runs a few
/// frames.
std::optional<Spot> whereabouts(Runner& runner, const board::State& now);

}  // namespace waka::search
