#pragma once

#include "roms/rom_set.hpp"

/// The files of MiSTer's Pac-Man core. An MRA file says how to make its ROM, which has the program at 0000,
/// the program's upper half at 4000, graphics at 8000, and from c000 the PROMs 1m, 4a, 3m and 7f.
namespace waka::roms {

/// Whether it is meant as one, by its name or its first element.
bool is_mra(const Path& path, ByteView contents);

bool is_mister_rom(ByteView contents);

/// `only` is the set to take it as, or null. They throw a UserError if it cannot run.
RomSet set_from_mra(const Path& path, ByteView contents, const KnownSet* only, std::span<const Path> folders);
RomSet set_from_mister_rom(const Path& path, ByteView rom, const KnownSet* only);

}  // namespace waka::roms
