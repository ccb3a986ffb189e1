#pragma once

#include <span>

#include "roms/readers/dump.hpp"

namespace waka::roms {

/// The folders, zips and 7zs called `name` in any letter case, in the order of `folders`.
std::vector<Path> paths_named(std::string_view name, std::span<const Path> folders);

/// The archives and folders in a folder that may each hold a game.
std::vector<Path> possible_games_in(const Path& folder);

/// The files that lie in the folder itself, but for archives.
Dump read_loose_files(const Path& folder);

/// The folder that a file or folder lies in.
Path folder_around(const Path& source);

bool is_folder(const Path& path);

/// The files of a folder or archive.
Dump read_dump(const Path& path, Wanted wanted = Wanted::Chips);

}  // namespace waka::roms
