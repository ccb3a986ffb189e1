#include "roms/readers/folder_reader.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <deque>
#include <set>

#include "roms/catalog/catalog.hpp"
#include "base/error.hpp"

namespace waka::roms {
namespace {

UserError too_many_entries(const Path& folder) {
    return {folder.string(),
            fmt::format("holds more than the limit of {} files and folders", kMaxFolderEntries),
            "Give the folder or archive of one game."};
}

void add_from_disk(Dump& dump, const std::string& name, u64 size) {
    DumpFile file{.name = printable(name), .size = size};
    const Path path = dump.source() / name;
    // Among other people's files an unreadable one is no matter, but an unreadable chip is.
    const bool wanted = ::access(path.c_str(), R_OK) == 0 || !socket_in_name(file.base_name()).empty();
    if (Dump::is_chip_size(size) && wanted) {
        file.contents = read_file(path, kMaxChipSize);
        file.size = file.contents.size();
        file.path = path;
    }
    dump.add(std::move(file));
}

}  // namespace

Dump read_folder(const Path& folder, Subfolders subfolders) {
    struct stat status {};
    if (::stat(folder.c_str(), &status) != 0 || ::access(folder.c_str(), R_OK | X_OK) != 0) {
        throw UserError(folder.string(), "cannot be read: " + std::generic_category().message(errno),
                        "Check that it is a folder that you may read.");
    }
    Dump dump(folder);
    std::set seen{std::pair(status.st_dev, status.st_ino)};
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
            if (::stat((folder.string() + '/' + name).c_str(), &status) != 0) continue;
            if (S_ISREG(status.st_mode)) add_from_disk(dump, name, status.st_size);
            const bool enter = S_ISDIR(status.st_mode) && subfolders == Subfolders::Read;
            if (enter && seen.emplace(status.st_dev, status.st_ino).second) prefixes.push_back(name + '/');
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
