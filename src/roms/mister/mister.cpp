#include "roms/mister/mister.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "board/kits/kits.hpp"
#include "host/text.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/identify/flat_image.hpp"
#include "roms/mister/mra.hpp"
#include "roms/readers/dump.hpp"

namespace waka::roms {
namespace {

constexpr std::size_t kUpperAt = 0x4000, kGraphicsAt = 0x8000, kPromsAt = 0xc000;
constexpr std::size_t kPromStep = 0x100, kPaletteAt = 3 * kPromStep, kPromBlock = 4 * kPromStep;
/// The core reads only 16 colours.
constexpr std::size_t kLeastMisterRom = kPromsAt + kPaletteAt + 16;

const KnownSet& first_set_with(const board::Kit& kit) {
    return *std::ranges::find(known_sets(), &kit, &KnownSet::kit);
}

/// Where the plain board mirrors its program, the core has ROM of its own, so a copy goes there. A patch or
/// a hack's chip often changes only the lower copy.
bool has_upper_program(ByteView rom, std::size_t size) {
    std::size_t used = 0, same = 0;
    for (std::size_t at = 0; at < size; ++at) {
        const u8 upper = rom[kUpperAt + at];
        if (upper == 0x00 || upper == 0xff) continue;
        ++used;
        same += upper == rom[at] ? 1 : 0;
    }
    return 4 * same < used;
}

const board::Kit& unscrambled_kit_for(ByteView rom) {
    const board::Kit& kit = board::kMsPacmanBootlegKit;
    return has_upper_program(rom, kit.high_rom_size) ? kit : board::kNoKit;
}

/// A ROM alone does not say which game it is, but Ms. Pac-Man's has the 2 KB of U5 twice.
const board::Kit& likely_kit_for(ByteView rom) {
    constexpr std::size_t kU5Size = 0x800;
    const ByteView u5 = rom.subspan(kUpperAt, kU5Size);
    const bool twice = std::ranges::equal(u5, rom.subspan(kUpperAt + kU5Size, kU5Size));
    return twice && has_upper_program(rom, kU5Size) ? board::kMsPacmanKit : unscrambled_kit_for(rom);
}

/// The numbers are the core's. Pac-Manic Miner's differs only in which pad button is which switch.
const board::Kit& kit_of(const Mra& mra, const Path& path) {
    constexpr u8 kPlain = 0, kPacManPlus = 1, kMsPacMan = 5, kPacManicMiner = 13;
    switch (mra.variant) {
        case kPlain:
        case kPacManicMiner: return unscrambled_kit_for(mra.rom);
        case kPacManPlus: return board::kPacPlusKit;
        case kMsPacMan: return board::kMsPacmanKit;
        default:
            throw UserError(path.string(),
                            fmt::format("is {}, whose MRA file waka does not read",
                                        mra.title.empty() ? "a game" : quote(mra.title)),
                            "Give the game's zip instead. `waka roms --list` names the sets that waka runs.");
    }
}

board::RomImage image_of_mister_rom(ByteView rom, const board::Kit& kit) {
    board::RomImage image;
    const auto fill = [&](std::span<u8> region, std::size_t from) {
        if (from < rom.size())
            std::ranges::copy(rom.subspan(from, std::min(region.size(), rom.size() - from)), region.begin());
    };
    const std::span<u8> upper = std::span(image.program).last(board::kBankHalf);
    fill(std::span(image.program).first(board::kBankHalf), 0);
    fill(upper, kUpperAt);
    // The core has U7 one chip lower than the daughter board does.
    if (kit.bypass_bank) fill(upper.last(0x1000), kUpperAt + 0x2000);
    fill(image.graphics, kGraphicsAt);
    // It ignores the upper address lines here, so the last block counts. Puck Man's MRA depends on that.
    for (std::size_t block = kPromsAt; block < rom.size(); block += kPromBlock) {
        fill(image.waves, block);
        fill(image.lookup, block + kPromStep);
        if (block + kPaletteAt < rom.size()) image.palette = {};
        fill(image.palette, block + kPaletteAt);
    }
    return image;
}

RomSet mister_set(const Path& path, ByteView rom, const board::Kit& kit, const KnownSet* only) {
    const board::RomImage image = image_of_mister_rom(rom, only != nullptr ? *only->kit : kit);
    const KnownSet& known_set =
        only != nullptr ? *only
                        : closest_set(image, &kit == default_set().kit ? default_set() : first_set_with(kit));
    const std::string file = printable_name(path.filename().string());
    std::vector<FoundChip> chips;
    for (const Chip* chip : known_set.chips()) {
        chips.push_back(chip->role == Role::Timing
                            ? FoundChip{chip}
                            : found_chip(*chip, extract_chip(*chip, image), file, path));
    }
    return assemble(known_set, std::move(chips), path.string());
}

}  // namespace

bool is_mra(const Path& path, ByteView contents) {
    const std::string start = lower_case(clean_text(contents.first(std::min(contents.size(), 4 * kKiB))));
    return lower_case(path.extension().string()) == ".mra" ||
           start.find("<misterromdescription") != std::string::npos;
}

bool is_mister_rom(ByteView contents) {
    constexpr std::size_t kChipSize = 0x800;
    // Whole chips, and then the PROMs, whose last is 16, 32 or 256 bytes.
    const std::size_t proms = contents.size() % kChipSize;
    return contents.size() >= kLeastMisterRom && contents.size() <= kMaxMisterRomSize &&
           (proms == kPaletteAt + 16 || proms == kPaletteAt + 32 || proms == kPromBlock);
}

RomSet set_from_mra(const Path& path, ByteView contents, const KnownSet* only,
                    std::span<const Path> folders) {
    const Mra mra = read_mra(path, contents, folders);
    if (mra.rom.size() < kLeastMisterRom) {
        throw UserError(
            path.string(),
            fmt::format("makes a ROM of {} bytes, but the Pac-Man core's has {}", mra.rom.size(),
                        kPromsAt + kPaletteAt + 32),
            "Its parts must give 32 KB of program, 16 KB of graphics, and then 1m, 4a, 3m and 7f.");
    }
    RomSet set = mister_set(path, mra.rom, kit_of(mra, path), only);
    const bool known = set.family == Family::BuiltIn || set.program_is_exact();
    if (!mra.title.empty() && !known) set.title = mra.title;
    set.default_dsw = mra.dsw.value_or(set.default_dsw);
    set.files.insert(set.files.end(), mra.files.begin(), mra.files.end());
    set.warnings.insert(set.warnings.end(), mra.warnings.begin(), mra.warnings.end());
    return set;
}

RomSet set_from_mister_rom(const Path& path, ByteView rom, const KnownSet* only) {
    return mister_set(path, rom, likely_kit_for(rom), only);
}

}  // namespace waka::roms
