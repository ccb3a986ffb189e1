#pragma once

#include "replay/launch.hpp"
#include "search/problem.hpp"

namespace waka::search {

/// A coin, and the start button.
replay::Script default_opening();

/// The run to the end of its script: to its stated length, or else through the frame of its last line.
replay::Timeline play_opening(const replay::Launch& launch, bool watches_aims = false);

/// StartUp for a program that may keep something else where the original keeps its stage.
Stage known_stage(const roms::RomSet& set, const board::Machine& machine);

/// How long an `avoid` that holds at the start is given to end by itself: longer than any READY or cut scene.
constexpr u64 kMostWaitingFrames = 1800;

/// The wait, with no moves, through the first frame in which `avoid` does not hold. Absent if none comes
/// in time, or in this game.
std::optional<Route> wait_out_avoid(const Problem& problem);

/// Goes on from there along a route.
void play_route(replay::Timeline& timeline, const Route& route);

}  // namespace waka::search
