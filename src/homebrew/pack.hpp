#pragma once

#include "roms/rom_set.hpp"

namespace waka::homebrew {

/// Writes a program and its art as the ten chips of the set `pacman`. As a build's step, it replaces the last
/// build's. Throws a UserError.
roms::RomSet pack(const Path& program, const Path& art, const Path& output);

}  // namespace waka::homebrew
