#pragma once

#include "roms/readers/dump.hpp"

namespace waka::roms {

constexpr std::size_t kMaxFolderEntries = 60'000;  // a folder of every set that MAME runs has fewer
constexpr int kMaxFolderDepth = 16;

/// Links are followed, but no folder is read twice. Throws a UserError past the limits.
Dump read_folder(const Path& folder, Wanted wanted = Wanted::Chips);

/// Only these files of the folder.
Dump read_files_in(const Path& folder, std::span<const std::string> names);

struct FolderEntry {
    std::string name;
    bool is_folder;
};

/// In order and without the clutter. Nothing if it cannot be read. Throws a UserError past the limit.
std::vector<FolderEntry> list_folder(const Path& folder);

}  // namespace waka::roms
