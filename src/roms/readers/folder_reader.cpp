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
    const bool may_try = may_read(path) || !socket_in_name(file.base_name()).empty();
    if (dump.wants(file) && may_try) {
        file.contents = read_file(path, kMaxNamedChipSize);
        file.size = file.contents.size();
        file.path = path;
    }
    dump.add(std::move(file));
}

}  // namespace

Dump read_folder(const Path& folder, Wanted wanted) {
    namespace fs = std::filesystem;
    std::error_code error;
    // By way of `.`, it takes the right to enter the folder as well as to list it.
    if (const fs::directory_iterator probe(folder / ".", error); error) {
        throw UserError(folder.string(), "cannot be read: " + error.message(),
                        "Check that it is a folder that you may read.");
    }
    Dump dump(folder, wanted);
    std::set<Path> seen{fs::canonical(folder, error)};
    std::size_t entries = 0;
    for (std::deque<std::string> prefixes{""}; !prefixes.empty(); prefixes.pop_front()) {
        const std::string& prefix = prefixes.front();
        if (std::ranges::count(prefix, '/') > kMaxFolderDepth) {
            throw UserError(folder.string(),
                            fmt::format("nests folders deeper than the limit of {}", kMaxFolderDepth),
                            "Give the folder that holds the chips.");
        }
        for (const FolderEntry& entry : list_folder(folder / prefix)) {
            if (++entries > kMaxFolderEntries) throw too_many_entries(folder);
            const std::string name = prefix + entry.name;
            const Path path = folder / name;
            // Only an ordinary file has a size.
            if (const u64 size = fs::file_size(path, error); !error) {
                add_from_disk(dump, name, size);
            } else if (entry.is_folder && seen.insert(fs::canonical(path, error)).second) {
                prefixes.push_back(name + '/');
            }
        }
    }
    return dump;
}

Dump read_files_in(const Path& folder, std::span<const std::string> names) {
    Dump dump(folder);
    for (const std::string& name : names) {
        std::error_code error;
        if (const u64 size = std::filesystem::file_size(folder / name, error); !error)
            add_from_disk(dump, name, size);
    }
    return dump;
}

std::vector<FolderEntry> list_folder(const Path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code error, ignored;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entries.size() == kMaxFolderEntries) throw too_many_entries(folder);
        entries.push_back({entry->path().filename().string(), entry->is_directory(ignored)});
    }
    std::erase_if(entries, [](const FolderEntry& entry) { return is_clutter(entry.name); });
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

}  // namespace waka::roms
