#pragma once

#include "roms/rom_set.hpp"

/// One file as an assembler leaves it: the program alone, or 32 KB with the program at 0000, tiles at 4000,
/// sprites at 5000, palette at 6000, colour lookup at 6100 and waves at 6200.
namespace waka::roms {

bool is_whole_image(ByteView contents);

/// The chips that the file holds, as those of `known_set`. The rest are Missing.
/// Throws a UserError if it is no image.
std::vector<FoundChip> split_image(const Path& path, ByteView contents, const KnownSet& known_set);

/// The set that has most chips in common with `image`, among those that are laid out as `usual` is.
const KnownSet& closest_set(const board::RomImage& image, const KnownSet& usual);

/// The same for a whole image.
const KnownSet& known_set_of_image(ByteView contents);

struct Flattened {
    Bytes contents;
    std::string warning;  // about what had to be left out
};

/// From bytes at their own addresses, as in Intel HEX. Throws a UserError if they do not fit the board.
Flattened flatten(const Path& path, Bytes memory, const KnownSet& known_set);

}  // namespace waka::roms
