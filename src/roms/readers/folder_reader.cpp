#include "roms/readers/folder_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <set>

#include "base/error.hpp"
#include "roms/catalog/catalog.hpp"

namespace waka::roms {
namespace {

UserError too_many_entries(const Path& folder) {
    return {folder.string(),
            fmt::format("holds more than the limit of {} files and folders", kMaxFolderEntries),
            "Give the folder or archive of one game."};
}

void add_from_disk(Dump& dump, const std::string& name, u64 size) {
    DumpFile file{.name = printable_name(name), .size = size};
    const Path path = dump.source() / name;
    // Among other people's files an unreadable one is no matter, but an unreadable chip is.
    const bool wanted = may_read(path) || !socket_in_name(file.base_name()).empty();
    if (Dump::is_chip_size(size) && wanted) {
        file.contents = read_file(path, kMaxChipSize);
        file.size = file.contents.size();
        file.path = path;
    }
    dump.add(std::move(file));
}

}  // namespace

Dump read_folder(const Path& folder, Subfolders subfolders) {
    namespace fs = std::filesystem;
    std::error_code error;
    // By way of `.`, it takes the right to enter the folder as well as to list it.
    if (const fs::directory_iterator probe(folder / ".", error); error) {
        throw UserError(folder.string(), "cannot be read: " + error.message(),
                        "Check that it is a folder that you may read.");
    }
    Dump dump(folder);
    std::set<Path> seen{fs::canonical(folder, error)};
    std::size_t entries = 0;
    for (std::deque<std::string> prefixes{""}; !prefixes.empty(); prefixes.pop_front()) {
        const std::string& prefix = prefixes.front();
        if (std::ranges::count(prefix, '/') > kMaxFolderDepth) {
            throw UserError(folder.string(),
                            fmt::format("nests folders deeper than the limit of {}", kMaxFolderDepth),
                            "Give the folder that holds the chips.");
        }
        for (const std::string& last : list_folder(folder / prefix)) {
            if (++entries > kMaxFolderEntries) throw too_many_entries(folder);
            const std::string name = prefix + last;
            const Path path = folder / name;
            // Only an ordinary file has a size.
            if (const u64 size = fs::file_size(path, error); !error) {
                add_from_disk(dump, name, size);
            } else if (subfolders == Subfolders::Read && fs::is_directory(path, error) &&
                       seen.insert(fs::canonical(path, error)).second) {
                prefixes.push_back(name + '/');
            }
        }
    }
    return dump;
}

std::vector<std::string> list_folder(const Path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (names.size() == kMaxFolderEntries) throw too_many_entries(folder);
        names.push_back(entry->path().filename().string());
    }
    std::erase_if(names, is_clutter);
    std::ranges::sort(names);
    return names;
}

}  // namespace waka::roms
