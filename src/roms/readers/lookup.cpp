#include "roms/readers/lookup.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "host/folders.hpp"
#include "roms/readers/archive_reader.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/rom_set.hpp"

namespace waka::roms {
namespace {

/// Pipes and devices are left alone, since opening one may wait for ever.
bool is_file_or_folder(const Path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error) || is_folder(path);
}

std::vector<std::string> names_to_search(const Path& folder) {
    try {
        return list_folder(folder);
    } catch (const UserError&) {
        return {};  // too large to search, which must not hide a set in another folder
    }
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
        for (const std::string& other : names_to_search(folder)) {
            const bool same = std::ranges::find(spellings, lower_case(other)) != spellings.end();
            if (same && is_file_or_folder(folder / other)) paths.push_back(folder / other);
        }
    }
    return paths;
}

std::vector<Path> possible_games_in(const Path& folder) {
    std::vector<std::string> names = names_to_search(folder);
    std::erase_if(names, [&](const std::string& name) {
        return !(has_archive_name(name) ? is_file_or_folder(folder / name) : is_folder(folder / name));
    });
    std::vector<Path> paths;
    for (const std::string& name : names) {
        const bool few = names.size() <= kMaxOpenedInFolder;
        if (few || find_set(Path(name).stem().string()) != nullptr) paths.push_back(folder / name);
    }
    return paths;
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

Dump read_dump(const Path& path) {
    return is_folder(path) ? read_folder(path) : read_archive(path, read_rom_file(path));
}

}  // namespace waka::roms
