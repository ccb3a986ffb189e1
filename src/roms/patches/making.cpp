#include "roms/patches/making.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/output_guard.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/patches/editing.hpp"
#include "roms/patches/formats.hpp"
#include "roms/patches/patching.hpp"
#include "roms/readers/folder_reader.hpp"
#include "roms/readers/lookup.hpp"

namespace waka::roms {
namespace {

/// What `changed` lacks stays as it is.
board::RomImage image_to_reach(const RomSet& original, const RomSet& changed) {
    if (original.image.kit != changed.image.kit) {
        throw UserError(changed.source,
                        fmt::format("is {}, which has another board than {}", changed.name, original.name),
                        "Give the set that it was made from as the original.");
    }
    board::RomImage image = original.image;
    for (const FoundChip& found : changed.chips) {
        if (found.state != ChipState::Missing)
            place_chip(*found.chip, extract_chip(*found.chip, changed.image), image);
    }
    for (const FoundChip& found : original.chips) {
        if (found.state == ChipState::Missing)
            place_chip(*found.chip, extract_chip(*found.chip, original.image), image);
    }
    return image;
}

void refuse_other_patches(const Path& folder, std::span<const Patch> patches) {
    if (!is_folder(folder)) return;
    const Dump dump = read_folder(folder);
    for (const DumpFile& file : dump.files()) {
        if (!has_patch_name(file.name) || std::ranges::count(patches, file.name, &Patch::name) > 0) continue;
        throw UserError((folder / file.name).string(), "would be applied along with the new patches",
                        "Move it away, or choose another folder.");
    }
}

}  // namespace

std::vector<Patch> make_patches(const RomSet& original, const RomSet& changed, PatchFormat format) {
    const board::RomImage image = image_to_reach(original, changed);
    std::vector<Patch> patches;
    for (const FoundChip& found : original.chips) {
        const Bytes target = extract_chip(*found.chip, image);
        if (target == extract_chip(*found.chip, original.image)) continue;
        const std::string_view socket = socket_of(*original.known_set, *found.chip);
        patches.push_back({fmt::format("{}{}.{}", socket.empty() ? "" : "hack_", label_of(original, found),
                                       kPatchFormatNames[static_cast<int>(format)]),
                           (format == PatchFormat::Bps ? make_bps : make_ips)(found.contents, target)});
    }
    std::ranges::sort(patches, {}, &Patch::name);
    if (apply_patches(original, patches).image != image) {
        throw UserError(changed.source, fmt::format("has chips where {} has no socket", original.name),
                        "Give the set that it was made from as the original.");
    }
    if (patches.empty())
        throw UserError(changed.source, "has the same chips as the original",
                        "There is nothing to put in a patch.");
    return patches;
}

std::vector<Path> write_patches(std::span<const Patch> patches, const Path& folder) {
    refuse_other_patches(folder, patches);
    std::vector<Path> files;
    for (const Patch& patch : patches)
        OutputGuard::check(files.emplace_back(folder / patch.name), FileKind::Patch);
    make_folders(folder);
    for (const Patch& patch : patches) write_file(folder / patch.name, patch.bytes, FileKind::Patch);
    return files;
}

}  // namespace waka::roms
