#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "host/files.hpp"

namespace waka::roms {

/// Past this many archives and folders in one folder, only those under a known set's name are opened.
constexpr std::size_t kMaxOpenedInFolder = 256;

/// What a look-up needs to know of a folder.
struct Listing {
    std::multimap<std::string, std::string> games;  // archives and folders, by their names in lower case
    std::vector<std::string> worth_opening;         // those of them that are searched by content
    std::vector<std::string> loose_files;
    std::string limit_passed;   // a sentence, if the search is cut short
    bool is_too_large = false;  // so that all the rest is empty
};

/// While any of these lives, folders are taken not to change: each is listed once, and a set that was not
/// found is not sought again. Hold one around many loads. All share one memory, and any thread may use it.
class FolderMemory {
public:
    FolderMemory();

    [[nodiscard]] std::shared_ptr<const Listing> listing_of(const Path& folder) const;

    [[nodiscard]] bool is_absent(std::string_view set, std::span<const Path> folders) const;
    void note_absent(std::string_view set, std::span<const Path> folders) const;

    /// One for each folder so far that was too large to search.
    [[nodiscard]] std::vector<std::string> warnings() const;

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

}  // namespace waka::roms
