#include "roms/readers/dump.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/crc32.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "roms/catalog/catalog.hpp"
#include "roms/patches/patch.hpp"

namespace waka::roms {

std::string_view DumpFile::folder() const { return std::string_view(name).substr(0, name.rfind('/') + 1); }

std::string DumpFile::base_name() const { return lower_case(std::string_view(name).substr(folder().size())); }

bool Dump::is_chip_size(u64 size) { return size >= 16 && size <= kMaxChipSize && std::has_single_bit(size); }

bool Dump::wants(const DumpFile& file) const {
    if (wanted_ == Wanted::Patches) return has_patch_name(file.name) && file.size <= kMaxPatchSize;
    if (file.size > kMaxChipSize)
        return file.size <= kMaxNamedChipSize && std::has_single_bit(file.size) &&
               is_large_chip_name(file.base_name());
    return wanted_ == Wanted::Any || is_chip_size(file.size);
}

void Dump::add(DumpFile file) {
    const auto limit = [&](std::size_t count, std::size_t most, std::string_view what) {
        if (count <= most) return;
        throw UserError(source_.string(), fmt::format("holds more than the limit of {} {}", most, what),
                        "Give the folder or archive of one game.");
    };
    if (!file.contents.empty()) {
        file.crc = crc32_of(file.contents);
        // Each folder is tried as each set, which only chips are.
        if (wanted_ == Wanted::Chips &&
            std::ranges::find(chip_folders_, file.folder()) == chip_folders_.end()) {
            chip_folders_.emplace_back(file.folder());
        }
        chip_bytes_ += file.contents.size();
        limit(++chip_files_, kMaxChipFiles, "files that could be chips");
        limit((chip_bytes_ + kMiB - 1) / kMiB, kMaxChipBytes / kMiB, "MiB of files that could be chips");
        limit(chip_folders_.size(), kMaxChipFolders, "folders of files that could be chips");
    }
    files_.push_back(std::move(file));
}

bool has_archive_name(const Path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".zip" || extension == ".7z";
}

bool has_patch_name(std::string_view name) {
    const std::string lower = lower_case(name);
    return lower.ends_with(".ips") || lower.ends_with(".bps");
}

bool is_clutter(std::string_view name) {
    return std::ranges::any_of(split(name, '/'), [](std::string_view part) {
        return part == "__MACOSX" || (part.starts_with('.') && part != "." && part != "..");
    });
}

std::string printable_name(std::string_view name) {
    std::string shown(name);
    std::ranges::replace_if(
        shown, [](u8 c) { return c < 0x20 || c == 0x7f; }, '?');
    return shown;
}

}  // namespace waka::roms
