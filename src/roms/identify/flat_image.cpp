#include "roms/identify/flat_image.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/crc32.hpp"
#include "base/text.hpp"
#include "roms/identify/assembly.hpp"
#include "roms/readers/dump.hpp"

namespace waka::roms {
namespace {

constexpr std::size_t kProgramSize = 0x4000, kWholeImageSize = 0x8000, kUsedImageSize = 0x6300;
constexpr std::size_t kHighProgram = 0x8000;

bool is_padding(ByteView bytes) {
    return std::ranges::all_of(bytes, [&](u8 byte) { return byte == bytes.front(); });
}

bool is_text(ByteView bytes) {
    return std::ranges::all_of(bytes,
                               [](u8 c) { return (c >= ' ' && c < 0x7f) || (c >= '\t' && c <= '\r'); });
}

/// A kit's further program, straight after the first 16 KB or at its own address. A daughter board's is
/// scrambled, so no assembler leaves that.
bool has_high_program(ByteView contents, const KnownSet& known_set) {
    const std::size_t size = contents.size();
    const board::Kit& kit = *known_set.kit;
    const bool is_flat = !kit.bypass_bank && kit.detours.empty() && size != kWholeImageSize;
    return kit.decodes_a15() && is_flat &&
           (size == kProgramSize + kit.high_rom_size || size == kHighProgram + kit.high_rom_size);
}

void check_program(const Path& path, ByteView contents, const KnownSet& known_set) {
    const auto refuse = [&](std::string_view cause) {
        throw UserError(path.string(), cause,
                        "Give a folder, a zip or 7z, a program of up to 16 KB, a whole image of 32 KB, or an "
                        "Intel HEX or MRA file.");
    };
    if (contents.empty()) refuse("is empty");
    if (is_text(contents)) refuse("is text, not a ROM");
    const bool padded = contents.size() == kWholeImageSize;
    if (contents.size() > kProgramSize && !padded && !has_high_program(contents, known_set)) {
        refuse(fmt::format("is not an archive, and its {} bytes fit no flat image", contents.size()));
    }
    const std::string name = lower_case(path.filename().string());
    const bool like_a_chip = is_chip_name(name) || !socket_in_name(name).empty();
    if (contents.size() < kProgramSize &&
        (like_a_chip || is_known_chip(contents.size(), crc32_of(contents)))) {
        throw UserError(path.string(), "is only one chip of a set",
                        "Give the folder or archive that holds them all.");
    }
}

board::RomImage lay_out(ByteView contents, bool whole, std::size_t high_size) {
    board::RomImage image;
    const auto fill = [&](std::span<u8> region, std::size_t from) {
        std::ranges::copy(contents.subspan(from, std::min(region.size(), contents.size() - from)),
                          region.begin());
    };
    fill(std::span(image.program).first(kProgramSize), 0);
    fill(std::span(image.program).subspan(kHighProgram), contents.size() - high_size);
    if (whole) {
        fill(image.graphics, 0x4000);
        fill(image.palette, 0x6000);
        fill(image.lookup, 0x6100);
        fill(image.waves, 0x6200);
    }
    return image;
}

}  // namespace

bool is_whole_image(ByteView contents) {
    // Some linkers pad a program to 32 KB.
    return (contents.size() == kWholeImageSize || contents.size() == kUsedImageSize) &&
           !is_padding(contents.subspan(kProgramSize)) && !is_text(contents);
}

std::vector<FoundChip> split_image(const Path& path, ByteView contents, const KnownSet& known_set) {
    const bool whole = is_whole_image(contents);
    if (!whole) check_program(path, contents, known_set);
    const bool high = has_high_program(contents, known_set);
    const board::RomImage image = lay_out(contents, whole, high ? known_set.kit->high_rom_size : 0);

    std::vector<FoundChip> chips;
    const std::string name = printable_name(path.filename().string());
    for (const Chip* chip : known_set.chips()) {
        const bool held = chip->role == Role::Program ? chip->offset < kProgramSize || high
                                                      : whole && chip->role != Role::Timing;
        chips.push_back(held ? found_chip(*chip, extract_chip(*chip, image), name, path) : FoundChip{chip});
    }
    if (contents.size() < kProgramSize) {
        chips.front().repair =
            fmt::format("has {} bytes, and is padded with zeros to 16 KB", contents.size());
    }
    return chips;
}

const KnownSet& closest_set(const board::RomImage& image, const KnownSet& usual) {
    const auto known_bytes = [&](const KnownSet& set) {
        std::size_t bytes = 0;
        for (const Chip& chip : set.eproms) {
            if (crc32_of(extract_chip(chip, image)) != chip.crc) continue;
            bytes += chip.role == Role::Program ? 2 * chip.size : bytes > 0 ? 1 : 0;
        }
        return bytes;
    };
    const KnownSet* best = &usual;
    std::size_t most = known_bytes(usual);
    for (const KnownSet& set : known_sets()) {
        const bool fits = set.kit == usual.kit || (usual.kit == &board::kNoKit && !set.kit->decodes_a15());
        if (const std::size_t bytes = fits ? known_bytes(set) : 0; bytes > most) {
            most = bytes;
            best = &set;
        }
    }
    return *best;
}

const KnownSet& known_set_of_image(ByteView contents) {
    return closest_set(lay_out(contents, true, 0), default_set());
}

Flattened flatten(const Path& path, Bytes memory, const KnownSet& known_set) {
    constexpr std::size_t kPalette = 0x6000;
    const board::Kit& kit = *known_set.kit;
    const std::size_t end = memory.size(),
                      high_end = kHighProgram + (kit.bypass_bank ? 0 : kit.high_rom_size);
    if (end > high_end) {
        throw UserError(
            path.string(),
            fmt::format("has bytes up to {:04x}, where {} has no room for them", end - 1, known_set.name),
            "Keep the program within 0000-3fff. `--set mspacmab` has 8000-9fff too.");
    }
    if (end <= kProgramSize || has_high_program(memory, known_set)) return {std::move(memory)};
    const bool padded = is_padding(ByteView(memory).first(std::min(end, kHighProgram)).subspan(kProgramSize));
    if (end > kHighProgram) {
        memory.resize(high_end);
    } else if (end > kPalette && !padded) {
        memory.resize(kWholeImageSize);
        return {std::move(memory)};
    } else {
        memory.resize(kProgramSize);
    }
    return {std::move(memory),
            padded ? ""
                   : fmt::format("{} has bytes for 4000 and up, where there is no ROM. They are left "
                                 "out: the program must fill its RAM itself.",
                                 printable_name(path.string()))};
}

}  // namespace waka::roms
