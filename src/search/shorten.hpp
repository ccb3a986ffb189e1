#pragma once

#include "search/problem.hpp"

namespace waka::search {

/// A route to the goal without the moves that change nothing, such as pushing at a wall.
/// It is replayed before it is returned, and if it then misses the goal, the original stands.
Route shorten(const Problem& problem, const Route& route);

}  // namespace waka::search
