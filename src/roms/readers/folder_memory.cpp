#include "roms/readers/folder_memory.hpp"

#include <fmt/format.h>

#include <mutex>
#include <set>

#include "base/text.hpp"
#include "roms/catalog/catalog.hpp"
#include "roms/readers/folder_reader.hpp"

namespace waka::roms {
namespace {

Listing make_listing(const Path& folder) {
    Listing listing;
    std::vector<FolderEntry> entries;
    try {
        entries = list_folder(folder);
    } catch (const UserError&) {
        // That must not hide a set in another folder.
        listing.is_too_large = true;
        listing.limit_passed = fmt::format(
            "{} holds more than the limit of {} files and folders, so a set is found there only under its "
            "own "
            "name in lower case",
            folder.string(), kMaxFolderEntries);
    }
    for (FolderEntry& entry : entries) {
        const bool is_game = entry.is_folder || has_archive_name(entry.name);
        if (is_game) listing.games.emplace(lower_case(entry.name), entry.name);
        (is_game ? listing.worth_opening : listing.loose_files).push_back(std::move(entry.name));
    }
    if (listing.games.size() > kMaxOpenedInFolder) {
        std::erase_if(listing.worth_opening, [](const std::string& name) {
            return find_set(std::string_view(name).substr(0, name.rfind('.'))) == nullptr;
        });
        listing.limit_passed = fmt::format(
            "{} holds more than {} archives and folders, so only those under a known set's name are opened",
            folder.string(), kMaxOpenedInFolder);
    }
    return listing;
}

using Search = std::pair<std::string, std::vector<Path>>;

Search search_for(std::string_view set, std::span<const Path> folders) {
    return {std::string(set), std::vector<Path>(folders.begin(), folders.end())};
}

}  // namespace

struct FolderMemory::Shared {
    std::mutex mutex;
    std::map<Path, std::shared_ptr<const Listing>> listings;
    std::set<Search> failed;
};

FolderMemory::FolderMemory() {
    static std::mutex mutex;
    static std::weak_ptr<Shared> living;
    const std::scoped_lock lock(mutex);
    shared_ = living.lock();
    if (!shared_) living = shared_ = std::make_shared<Shared>();
}

std::shared_ptr<const Listing> FolderMemory::listing_of(const Path& folder) const {
    // Other threads wait, rather than list the same folder too.
    const std::scoped_lock lock(shared_->mutex);
    std::shared_ptr<const Listing>& listing = shared_->listings[folder];
    if (!listing) listing = std::make_shared<const Listing>(make_listing(folder));
    return listing;
}

bool FolderMemory::is_absent(std::string_view set, std::span<const Path> folders) const {
    const std::scoped_lock lock(shared_->mutex);
    return shared_->failed.contains(search_for(set, folders));
}

void FolderMemory::note_absent(std::string_view set, std::span<const Path> folders) const {
    const std::scoped_lock lock(shared_->mutex);
    shared_->failed.insert(search_for(set, folders));
}

std::vector<std::string> FolderMemory::warnings() const {
    const std::scoped_lock lock(shared_->mutex);
    std::vector<std::string> warnings;
    for (const auto& [folder, listing] : shared_->listings) {
        if (listing && listing->is_too_large) warnings.push_back(listing->limit_passed);
    }
    return warnings;
}

}  // namespace waka::roms
