#pragma once

#include <vector>

#include "roms/patches/patch.hpp"
#include "roms/readers/dump.hpp"

namespace waka::roms {

/// Each path is a patch, or a folder or archive of them, which are taken in order of name.
std::vector<Patch> read_patches(std::span<const Path> paths);

/// The same for one file that is already in memory.
void add_patches(std::vector<Patch>& patches, const Path& name, ByteView contents);

/// The same for one path.
void add_patches(std::vector<Patch>& patches, const Path& path);

/// Throws a UserError if what was given as ROMS is a patch.
void refuse_patch_as_roms(const Path& path, ByteView contents);

/// Null if there is no patch among its files.
const DumpFile* first_patch_in(const Dump& dump);

}  // namespace waka::roms
