#include "roms/export.hpp"

#include <algorithm>

#include "roms/readers/archive_reader.hpp"

namespace waka::roms {

int export_set(const RomSet& set, const Path& folder) {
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
    for (const FoundChip& found : chips) {
        OutputFile file(folder / found.chip->name, FileKind::Rom);
        file.write(found.contents);
        file.commit();
    }
    return static_cast<int>(chips.size());
}

}  // namespace waka::roms
