#include "frontends/web/core/library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/text.hpp"
#include "host/folders.hpp"
#include "roms/export.hpp"

// A set lies in PROGRAM-CHIPS/NAME, by two checksums and its name. Its title is in a file beside that.
namespace waka::web::library {
namespace {

constexpr std::string_view kTitleFile = "title";

std::optional<Entry> entry_in(const Path& place) try {
    Entry entry{.id = place.filename().string(), .title = read_text_file(place / kTitleFile, kKiB)};
    entry.program_crc = parse_digits(entry.id.substr(0, 8), 16).value_or(0);
    for (const auto& inside : std::filesystem::directory_iterator(place)) {
        if (inside.is_directory()) entry.name = inside.path().filename().string();
    }
    return entry;
} catch (const UserError&) {
    return std::nullopt;  // the storage filled up as it was being written
}

}  // namespace

Path folder() { return *data_folder() / "roms"; }

std::vector<Entry> entries() {
    std::vector<Entry> all;
    std::error_code error;
    for (const auto& place : std::filesystem::directory_iterator(folder(), error)) {
        if (const auto entry = entry_in(place.path())) all.push_back(*entry);
    }
    std::ranges::sort(all, {}, &Entry::title);
    return all;
}

roms::Request request_for(const Entry& entry) { return {(folder() / entry.id).string(), entry.name}; }

std::vector<std::string> add(const roms::Inventory& inventory) {
    std::vector<std::string> ids;
    for (const roms::RomSet& set : inventory.sets) {
        if (!set.lacking().empty()) continue;
        u32 crc = crc32_of(bytes_of(set.name));
        for (const roms::FoundChip& chip : set.chips) crc = crc32_of(chip.contents, crc);
        const Path place = folder() / ids.emplace_back(fmt::format("{:08x}-{:08x}", set.program_crc, crc));
        if (entry_in(place)) continue;
        make_folders(place);
        roms::export_set(set, place / set.name);
        write_file(place / kTitleFile, set.title);
    }
    return ids;
}

}  // namespace waka::web::library
