#pragma once

#include "roms/rom_set.hpp"

namespace waka::roms {

constexpr std::string_view kBuiltinName = "builtin";

/// A chip with these contents, which are of its size.
FoundChip found_chip(const Chip& chip, ByteView contents, std::string file, Path path);

/// Fills the sockets, and works out what the set is and what the user should hear about it.
RomSet assemble(const KnownSet& known_set, std::vector<FoundChip> chips, std::string source);

/// The same again, once the contents of its chips have changed. It keeps its name.
RomSet reassembled(RomSet set);

/// The release of the built-in game with that program, or else the current one.
RomSet builtin_set(std::optional<u32> program_crc);

/// The socket, or the usual file name if there is none.
std::string_view label_of(const RomSet& set, const FoundChip& found);

/// A folder's name, or a file's without its extension.
std::string stem_of(const Path& source);

}  // namespace waka::roms
