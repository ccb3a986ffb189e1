#pragma once

#include "expr/symbols.hpp"
#include "roms/rom_set.hpp"

namespace waka::expr {

/// Reads the program to find where each named routine ends, so that the unnamed ones after it do not borrow
/// its name. Call it once all the names are in.
void find_routine_ends(Symbols& symbols, const roms::RomSet& set);

}  // namespace waka::expr
