#pragma once

#include "roms/readers/dump.hpp"

namespace waka::roms {

constexpr std::size_t kMaxFolderEntries = 60'000;  // a folder of every set that MAME runs has fewer
constexpr int kMaxFolderDepth = 16;

enum class Subfolders : bool { Skip, Read };

/// Links are followed, but no folder is read twice. Throws a UserError past the limits.
Dump read_folder(const Path& folder, Subfolders subfolders = Subfolders::Read);

/// The names in a folder, in order and without the clutter. Nothing if it cannot be read.
std::vector<std::string> list_folder(const Path& folder);

}  // namespace waka::roms
