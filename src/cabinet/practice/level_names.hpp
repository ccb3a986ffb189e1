#pragma once

#include <string>
#include <vector>

#include "roms/rom_set.hpp"

namespace waka::cabinet {

/// What players call it, such as "2nd apple", "9th key" or "Split screen". A program that is no Pac-Man gets
/// the name of the level that it is like, as "Pac-Man's 9th key". Empty where there is none.
std::string level_name(roms::Family family, int level);

/// Every level that differs from the one before it, and the last two.
std::vector<int> notable_levels();

/// The DIP switch that makes the levels harder, or null.
const roms::Dip* difficulty_switch(const roms::RomSet& set);

}  // namespace waka::cabinet
