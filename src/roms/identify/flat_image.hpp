#pragma once

#include "roms/rom_set.hpp"

/// One file as an assembler leaves it: the program alone, or 32 KB with the program at 0000, tiles at 4000,
/// sprites at 5000, palette at 6000, colour lookup at 6100 and waves at 6200.
namespace waka::roms {

bool is_whole_image(ByteView contents);

/// The chips that the file holds, as those of `known_set`. The rest are Missing.
/// Throws a UserError if it is no image.
std::vector<FoundChip> split_image(const Path& path, ByteView contents, const KnownSet& known_set);

/// The set that has most chips in common with a whole image.
const KnownSet& known_set_of_image(const Path& path, ByteView contents);

}  // namespace waka::roms
