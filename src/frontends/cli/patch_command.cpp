#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "frontends/cli/machine_options.hpp"
#include "roms/patches/making.hpp"

namespace waka::cli {
namespace {

struct PatchOptions {
    std::string original, changed, output, set;
    std::string format = "bps";
};

roms::RomSet load_changed(const PatchOptions& options, const roms::RomSet& original) {
    try {
        return roms::load({options.changed, options.set, roms::default_folders()});
    } catch (const roms::BareProgram&) {
        // Only its program counts, so any other chips will do.
        roms::RomSet bare = roms::load({options.changed, "builtin", roms::default_folders()});
        std::erase_if(bare.chips, [&](const roms::FoundChip& found) {
            return found.chip->role != roms::Role::Program || found.path.empty();
        });
        bare.image.kit = original.image.kit;
        return bare;
    }
}

int write_difference(const PatchOptions& options) {
    const auto format = std::ranges::find(roms::kPatchFormatNames, lower_case(options.format));
    if (format == roms::kPatchFormatNames.end())
        throw UserError("--format", quote(options.format) + " is not a kind of patch", "Use `bps` or `ips`.");
    const roms::RomSet original = roms::load({options.original, options.set, roms::default_folders()});
    const roms::RomSet changed = load_changed(options, original);
    log_notes(changed);
    const auto chosen = static_cast<roms::PatchFormat>(format - roms::kPatchFormatNames.begin());
    for (const Path& file :
         roms::write_patches(roms::make_patches(original, changed, chosen), options.output))
        fmt::print("wrote {}\n", file.string());
    return kExitSuccess;
}

Handler declare_patch(Options& options) {
    const auto chosen = std::make_shared<PatchOptions>();
    options.text("ORIGINAL", "ORIGINAL", chosen->original, "A folder, a zip or 7z, or a set's name",
                 Presence::Required);
    options.text("CHANGED", "CHANGED", chosen->changed, "The hack of it", Presence::Required);
    options.text("-o,--output", "DIR", chosen->output, "Where the patches go", Presence::Required);
    options.text("--format", "bps|ips", chosen->format, "BPS, the default, knows which dump it is for");
    options.text("--set", "NAME", chosen->set, "Load both as this set");
    options.footer(
        "It writes a patch for each chip that differs, such that ORIGINAL with `--patch DIR` is CHANGED.");
    return [chosen] { return write_difference(*chosen); };
}

const Command kPatchCommand(75, "patch", "Write the difference between two sets as BPS or IPS patches",
                            declare_patch);

}  // namespace
}  // namespace waka::cli
