#pragma once

#include "roms/rom_set.hpp"

namespace waka::roms {

/// Writes each chip that the set has under MAME's name for it, and returns how many there are.
/// Throws a UserError, before writing anything, if that would change a file that the set was read from.
int export_set(const RomSet& set, const Path& folder);

}  // namespace waka::roms
