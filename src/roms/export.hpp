#pragma once

#include "roms/rom_set.hpp"

namespace waka::roms {

struct Exported {
    int chips = 0;
    std::vector<Path> kept;  // the new names of the files that were in the way
};

/// Writes each chip that the set has under MAME's name for it. A different file of that name is kept as
/// NAME.old, or NAME.old2 and so on.
/// Throws a UserError, before writing anything, if that would change a file that the set was read from.
Exported export_set(const RomSet& set, const Path& folder);

/// Writes one more file in the same way, and returns the new name of a different one that was in the way.
std::optional<Path> export_file(const Path& file, const Bytes& contents, FileKind kind);

/// Keeps those contents of a file under such a name, and returns it. It copies rather than renames, so that a
/// set is whole at every moment.
Path keep_copy(const Path& file, const Bytes& contents);

}  // namespace waka::roms
