#pragma once

#include "roms/patches/patch.hpp"
#include "roms/rom_set.hpp"

namespace waka::roms {

/// `set` with the patches applied in order, in memory. It keeps its name, so that a recording can name it.
///
/// A BPS goes to the chip, or the whole program, that has its source checksum. An IPS goes to the chip whose
/// socket or file is in its name, or else to the program. Throws a UserError for one that does not fit.
RomSet apply_patches(RomSet set, std::span<const Patch> patches);

}  // namespace waka::roms
