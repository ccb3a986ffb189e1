#pragma once

#include <vector>

#include "roms/rom_set.hpp"

namespace waka::cabinet {

constexpr std::size_t kMostFolderEntries = 5000, kMostListedRecordings = 100;

struct FolderListing {
    std::vector<Path> folders, files;  // each by name, whatever its letter case
    std::string problem;               // why it is not whole
};

/// For a file browser: the folders that are not hidden, and the files whose names suggest that waka opens
/// them.
FolderListing list_folder(const Path& folder);

struct ListedRecording {
    Path path;
    std::string description;  // such as "2:31 from level 21, 5 minutes ago"
};

/// Those that were made on that set, the newest first.
std::vector<ListedRecording> list_recordings(const Path& folder, const roms::RomSet& set);

}  // namespace waka::cabinet
