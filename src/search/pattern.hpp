#pragma once

#include "search/player.hpp"

namespace waka::search {

/// No press is tried earlier than this.
constexpr int kMostEarlyFrames = 16;

/// A route as a person would learn it.
struct Pattern {
    Route route;
    /// Any one move may come up to this many frames early, and the game goes just the same.
    int tolerance = 0;
    std::vector<Cell> cells;  // that he passes in the first maze
    board::State scene;       // as he sets out
};

/// Moves each press of a route to the goal to just before it is needed, and measures by replay how much
/// sooner it may then come.
Pattern pattern_of(const Problem& problem, const Player& player, const Route& route);

}  // namespace waka::search
