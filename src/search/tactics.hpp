#pragma once

#include "search/beam.hpp"
#include "search/progress.hpp"

/// One try at a maze. Each returns the trail to the start of the next maze, if it gets there.
/// A greater `effort`, from 0, takes longer and does better.
namespace waka::search {

/// Takes the items by any way that works.
std::optional<Trail> hurry_through(Expedition& expedition, const Trail& start, u64 effort);

/// Gains as much as it can on the way. Two guesses guide it: that a scarce item starts a spell of bonuses,
/// and that these come from other sprites. It learns `par` as it goes.
std::optional<Trail> play_well(Expedition& expedition, const Trail& start, u64 effort, Par& par);

}  // namespace waka::search
