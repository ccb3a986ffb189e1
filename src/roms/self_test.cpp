#include "roms/self_test.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "board/machine.hpp"

namespace waka::roms {
namespace {

Sums sums_at(const board::RomImage& image, u32 bank) {
    return sums_of(ByteView(image.program).subspan(bank, kSummedSize));
}

bool overlaps(const FoundChip& found, u32 bank) {
    const Chip& chip = *found.chip;
    return chip.role == Role::Program && chip.offset < bank + kSummedSize && bank < chip.offset + chip.size;
}

std::vector<u32> banks_with_bad_sums(const RomSet& set) {
    std::vector<u32> banks;
    // The built-in game has no such test, and code in the bytes that would be mended.
    if (set.based_on_builtin || set.known_set->family == Family::Other) return banks;
    if (set.image.kit->encrypts_program || set.count(Role::Program, ChipState::Missing) > 0) return banks;
    for (u32 bank = 0; bank < kTestedSize; bank += kSummedSize) {
        const bool modified = std::ranges::any_of(set.chips, [&](const FoundChip& found) {
            return (found.state == ChipState::Modified || set.family == Family::Unknown) &&
                   overlaps(found, bank);
        });
        if (modified && sums_at(set.image, bank) != Sums{}) banks.push_back(bank);
    }
    return banks;
}

}  // namespace

Sums sums_of(ByteView bank) {
    Sums sums{};
    for (std::size_t at = 0; at < bank.size(); ++at) sums[at % 2] += bank[at];
    return sums;
}

std::vector<std::string_view> sockets_with_bad_sums(const RomSet& set) {
    std::vector<std::string_view> sockets;
    for (const u32 bank : banks_with_bad_sums(set)) {
        sockets.push_back(socket_of(*set.known_set, {.role = Role::Program, .offset = bank}));
    }
    return sockets;
}

StartUp try_start_up(const RomSet& set) {
    // The self-test takes 296 frames, and a hack may show a title first.
    constexpr int kFrames = 600;
    // The program spends whole frames in the one, and waits out the end of each in the other.
    constexpr u16 kSelfTest = 0x3000, kSelfTestEnd = 0x3200, kMainLoop = 0x238d, kMainLoopEnd = 0x2395;
    board::Machine machine(std::make_shared<const board::Roms>(set.image), board::Timing::Mame,
                           set.default_dsw);
    StartUp start_up;
    for (int frame = 0; frame < kFrames && !start_up.enters_main_loop; ++frame) {
        start_up.is_reset |= machine.run_frame();
        const u16 pc = machine.without_mirrors(machine.state().cpu.pc);
        start_up.enters_self_test |= kSelfTest <= pc && pc < kSelfTestEnd;
        start_up.enters_main_loop |= kMainLoop <= pc && pc < kMainLoopEnd;
    }
    return start_up;
}

std::string explain_bad_sums(const RomSet& set, const StartUp& start_up) {
    // An original that crashes on its way there has the self-test still to come.
    const bool is_tested = start_up.enters_self_test || (start_up.is_reset && set.family != Family::Unknown);
    if (!is_tested || start_up.enters_main_loop) return "";
    const std::vector<std::string_view> sockets = sockets_with_bad_sums(set);
    if (sockets.empty()) return "";
    return fmt::format(
        "{} self-test wants the even bytes and the odd bytes of each 4 KB up to 2fff to sum to 0, and those "
        "of {} "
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
        const Sums sums = sums_at(set.image, bank);
        set.image.program[bank + kSummedSize - 2] -= sums[0];
        set.image.program[bank + kSummedSize - 1] -= sums[1];
        for (FoundChip& found : set.chips) {
            if (overlaps(found, bank)) found.contents = extract_chip(*found.chip, set.image);
        }
    }
}

}  // namespace waka::roms
