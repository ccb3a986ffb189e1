#include "homebrew/pack.hpp"

#include "homebrew/art.hpp"
#include "roms/patches/editing.hpp"

namespace waka::homebrew {
namespace {

/// It tells a folder of builds from one that holds somebody's only dump.
constexpr std::string_view kMarkName = "packed.txt",
                           kMark = "`waka pack` wrote this set, and replaces it at the next build.\n";

}  // namespace

roms::RomSet pack(const Path& program, const Path& art, const Path& output) {
    if (std::error_code error; !std::filesystem::is_regular_file(program, error))
        throw UserError(program.string(), "is no file", "Give the linker's .ihx, or a flat image.");
    roms::RomSet set = roms::load({program.string(), "builtin"});
    board::RomImage image = set.image;
    read_art(art, image);
    set = roms::with_image(std::move(set), image);

    const bool is_ours = may_read(output / kMarkName);
    for (const roms::FoundChip& found : set.chips) {
        const Path target = output / found.chip->name;
        if (!is_ours && may_read(target))
            throw UserError(target.string(), "is there already, and `waka pack` did not write it",
                            "Name another folder with --output.");
    }
    make_folders(output);
    write_file(output / kMarkName, kMark);
    for (const roms::FoundChip& found : set.chips) {
        OutputFile file(output / found.chip->name, FileKind::Rom);
        file.write(found.contents);
        file.commit();
    }
    return set;
}

}  // namespace waka::homebrew
