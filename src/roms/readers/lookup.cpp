#include "roms/readers/lookup.hpp"

#include "base/text.hpp"
#include "host/folders.hpp"
#include "roms/readers/archive_reader.hpp"
#include "roms/readers/folder_memory.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/rom_set.hpp"

namespace waka::roms {
namespace {

/// Pipes and devices are left alone, since opening one may wait for ever.
bool is_file_or_folder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) || is_folder(path);
}

}  // namespace

std::vector<Path> default_folders() {
    std::vector<Path> folders = folders_in_variable("WAKA_ROMS");
    if (const auto data = data_folder()) folders.insert(folders.end(), {*data / "roms", *data});
    return folders;
}

std::vector<Path> paths_named(std::string_view name, std::span<const Path> folders) {
    const std::string stem = lower_case(name);
    const std::vector<std::string> spellings{stem, stem + ".zip", stem + ".7z"};
    std::vector<Path> paths;
    for (const Path& folder : folders) {
        const std::size_t before = paths.size();
        for (const std::string& spelling : spellings) {
            if (is_file_or_folder(folder / spelling)) paths.push_back(folder / spelling);
        }
        // A folder of all MAME's sets is slow to list, so that comes second.
        if (paths.size() > before) continue;
        const std::shared_ptr<const Listing> listing = FolderMemory().listing_of(folder);
        for (const std::string& spelling : spellings) {
            for (auto [other, end] = listing->games.equal_range(spelling); other != end; ++other) {
                if (is_file_or_folder(folder / other->second)) paths.push_back(folder / other->second);
            }
        }
    }
    return paths;
}

std::vector<Path> possible_games_in(const Path& folder) {
    const std::shared_ptr<const Listing> listing = FolderMemory().listing_of(folder);
    std::vector<Path> paths;
    for (const std::string& name : listing->worth_opening) {
        if (is_file_or_folder(folder / name)) paths.push_back(folder / name);
    }
    return paths;
}

Dump read_loose_files(const Path& folder) {
    return read_files_in(folder, FolderMemory().listing_of(folder)->loose_files);
}

Path folder_around(const Path& source) {
    Path path = source.lexically_normal();
    if (!path.has_filename()) path = path.parent_path();
    if (path.filename() == "." || path.filename() == "..") return path / "..";
    return path.has_parent_path() ? path.parent_path() : ".";
}

bool is_folder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_directory(path, error);
}

Dump read_dump(const Path& path, Wanted wanted) {
    return is_folder(path) ? read_folder(path, wanted) : read_archive(path, read_rom_file(path), wanted);
}

}  // namespace waka::roms
