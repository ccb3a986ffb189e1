#include "roms/export.hpp"

#include <algorithm>

#include "host/free_names.hpp"
#include "roms/readers/archive_reader.hpp"

namespace waka::roms {
namespace {

bool is_file(const Path& path) {
    std::error_code error;
    return std::filesystem::is_regular_file(path, error);
}

}  // namespace

Path keep_copy(const Path& file, const Bytes& contents) {
    const auto holds_it = [&](const Path& copy) { return is_file(copy) && read_rom_file(copy) == contents; };
    Path copy = free_name_after(file, ".old", holds_it);
    if (!is_file(copy)) write_file(copy, contents, FileKind::Rom);
    return copy;
}

std::optional<Path> export_file(const Path& file, const Bytes& contents, FileKind kind) {
    std::optional<Path> kept;
    if (is_file(file)) {
        const Bytes old = read_rom_file(file);
        if (old == contents) return std::nullopt;
        kept = keep_copy(file, old);
    }
    write_file(file, contents, kind);
    return kept;
}

Exported export_set(const RomSet& set, const Path& folder) {
    std::vector<FoundChip> chips = set.chips;
    std::erase_if(chips, [](const FoundChip& found) { return found.state == ChipState::Missing; });
    for (const FoundChip& found : chips) {
        const Path target = folder / found.chip->name;
        const bool is_source = std::ranges::any_of(set.files, [&](const Path& source) {
            std::error_code error;
            return std::filesystem::equivalent(source, target, error);
        });
        if (is_source && read_rom_file(target) != found.contents) {
            throw UserError(target.string(), "is part of the dump, and would be changed",
                            "Export to another folder.");
        }
    }
    make_folders(folder);
    Exported exported{static_cast<int>(chips.size())};
    for (const FoundChip& found : chips) {
        const Path target = folder / found.chip->name;
        if (!is_file(target)) continue;
        if (const Bytes old = read_rom_file(target); old != found.contents)
            exported.kept.push_back(keep_copy(target, old));
    }
    for (const FoundChip& found : chips) {
        OutputFile file(folder / found.chip->name, FileKind::Rom);
        file.write(found.contents);
        file.commit();
    }
    return exported;
}

}  // namespace waka::roms
