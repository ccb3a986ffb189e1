#include "roms/self_test.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace waka::roms {
namespace {

constexpr u32 kBankSize = 0x1000, kTestedSize = 0x4000;

std::array<u8, 2> sums_of(const board::RomImage& image, u32 bank) {
    std::array<u8, 2> sums{};
    for (u32 address = bank; address < bank + kBankSize; ++address)
        sums[address & 1] += image.program[address];
    return sums;
}

bool overlaps(const FoundChip& found, u32 bank) {
    const Chip& chip = *found.chip;
    return chip.role == Role::Program && chip.offset < bank + kBankSize && bank < chip.offset + chip.size;
}

std::vector<u32> banks_with_bad_sums(const RomSet& set) {
    std::vector<u32> banks;
    if (set.image.kit->encrypts_program || set.count(Role::Program, ChipState::Missing) > 0) return banks;
    for (u32 bank = 0; bank < kTestedSize; bank += kBankSize) {
        const bool modified = std::ranges::any_of(set.chips, [&](const FoundChip& found) {
            return (found.state == ChipState::Modified || set.family == Family::Unknown) &&
                   overlaps(found, bank);
        });
        if (modified && sums_of(set.image, bank) != std::array<u8, 2>{}) banks.push_back(bank);
    }
    return banks;
}

}  // namespace

std::vector<std::string_view> sockets_with_bad_sums(const RomSet& set) {
    std::vector<std::string_view> sockets;
    for (const u32 bank : banks_with_bad_sums(set)) {
        sockets.push_back(socket_of(*set.known_set, {.role = Role::Program, .offset = bank}));
    }
    return sockets;
}

std::string explain_bad_sums(const RomSet& set) {
    const std::vector<std::string_view> sockets = sockets_with_bad_sums(set);
    if (sockets.empty() || set.based_on_builtin) return "";
    return fmt::format(
        "{} self-test wants the even bytes and the odd bytes of each 4 KB chip to sum to 0, and those of {} "
        "do not. If the screen stays black, `waka roms --fix-sums` writes a mended copy.",
        set.family == Family::Unknown ? "If this is a patched original: its" : "The game's",
        fmt::join(sockets, " "));
}

void fix_sums(RomSet& set) {
    if (set.image.kit->encrypts_program) {
        throw UserError(
            set.source,
            fmt::format("is {}, whose encrypted chips --fix-sums cannot mend", set.known_set->title),
            "Put the sums right before you encrypt the program.");
    }
    for (const u32 bank : banks_with_bad_sums(set)) {
        const std::array<u8, 2> sums = sums_of(set.image, bank);
        set.image.program[bank + kBankSize - 2] -= sums[0];
        set.image.program[bank + kBankSize - 1] -= sums[1];
        for (FoundChip& found : set.chips) {
            if (overlaps(found, bank)) found.contents = extract_chip(*found.chip, set.image);
        }
    }
}

}  // namespace waka::roms
