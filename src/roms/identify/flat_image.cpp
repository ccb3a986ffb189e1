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
    return kit.decodes_a15() && !kit.bypass_bank &&
           (size == kProgramSize + kit.high_rom_size || size == kHighProgram + kit.high_rom_size);
}

void check_program(const Path& path, ByteView contents, const KnownSet& known_set) {
    const auto refuse = [&](std::string_view cause) {
        throw UserError(path.string(), cause,
                        "Give a folder, a zip or 7z, a program of up to 16 KB, or a whole image of 32 KB.");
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

    board::RomImage image;
    const auto fill = [&](std::span<u8> region, std::size_t from) {
        std::ranges::copy(contents.subspan(from, std::min(region.size(), contents.size() - from)),
                          region.begin());
    };
    fill(std::span(image.program).first(kProgramSize), 0);
    if (high)
        fill(std::span(image.program).subspan(kHighProgram), contents.size() - known_set.kit->high_rom_size);
    if (whole) {
        fill(image.graphics, 0x4000);
        fill(image.palette, 0x6000);
        fill(image.lookup, 0x6100);
        fill(image.waves, 0x6200);
    }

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

const KnownSet& known_set_of_image(const Path& path, ByteView contents) {
    const KnownSet* best = find_set("pacman");
    const auto known_bytes = [&](const KnownSet& set) {
        std::size_t bytes = 0;
        for (const FoundChip& found : split_image(path, contents, set)) {
            if (found.chip->role == Role::Program && found.state == ChipState::Good)
                bytes += 2 * found.chip->size;
            if (bytes > 0 && found.chip->role == Role::Graphics && found.state == ChipState::Good) ++bytes;
        }
        return bytes;
    };
    std::size_t most = known_bytes(*best);
    for (const KnownSet& set : known_sets()) {
        if (set.kit->decodes_a15()) continue;
        if (const std::size_t bytes = known_bytes(set); bytes > most) {
            most = bytes;
            best = &set;
        }
    }
    return *best;
}

}  // namespace waka::roms
