#include "roms/rom_set.hpp"

#include "support/crc32.hpp"

namespace waka::roms {

std::vector<Path> default_folders() { return {}; }

RomSet load(const Request& request) {
    const KnownSet* known = find_set(request.set.empty() ? "pacman" : request.set);
    if (known == nullptr) throw UserError("--set", "names no known set", "Give MAME's name for the set.");
    RomSet set{
        .name = std::string(known->name), .title = std::string(known->title), .default_dsw = known->dsw};
    set.image.kit = known->kit;
    for (const Chip* chip : known->chips()) {
        if (chip->job == Job::Timing) continue;
        const Path path = set.files.emplace_back(Path(request.roms) / chip->name);
        const Bytes contents = read_file(path, chip->size);
        if (contents.size() != chip->size) throw UserError(path.string(), "is too short", "Copy it again.");
        place_chip(*chip, contents, set.image);
        if (chip->job == Job::Program) set.program_crc = crc32_of(contents, set.program_crc);
    }
    return set;
}

}  // namespace waka::roms
