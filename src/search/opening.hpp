#pragma once

#include "replay/launch.hpp"
#include "search/problem.hpp"

namespace waka::search {

/// A coin, and the start button.
replay::Script default_opening();

/// The run to the end of its script: to its stated length, or else through the frame of its last line.
replay::Timeline play_opening(const replay::Launch& launch);

/// Goes on from there along a route.
void play_route(replay::Timeline& timeline, const Route& route);

}  // namespace waka::search
