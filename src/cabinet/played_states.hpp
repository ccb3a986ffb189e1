#pragma once

#include "replay/state_file.hpp"

/// The checksums of the states that the player saved in games that counted for the high score. Nothing in a
/// state itself tells how its points were made.
namespace waka::cabinet {

constexpr std::size_t kMostPlayedStates = 4096;

void add_played_state(const Path& list, const board::State& state, const roms::RomSet& set);
bool is_played_state(const Path& list, const board::State& state, const roms::RomSet& set);

}  // namespace waka::cabinet
