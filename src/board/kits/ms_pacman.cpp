// Ms. Pac-Man: a daughter board in the CPU's socket, whose ROMs U5, U6 and U7 overlay Pac-Man's [MAME].
// Its bootlegs hold the same program unscrambled, in six chips.
#include <algorithm>

#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

/// That it powers on overlaid is MAME's choice; the real state is unknown.
enum MsPacmanBank : u8 { Overlaid, PacmanAlone };

/// The game's interrupt vector lies in the first, so each interrupt brings the overlay back.
constexpr Trap kMsPacmanTraps[] = {
    {0x3ff8, Overlaid},    {0x0038, PacmanAlone}, {0x03b0, PacmanAlone}, {0x1600, PacmanAlone},
    {0x2120, PacmanAlone}, {0x3ff0, PacmanAlone}, {0x8000, PacmanAlone}, {0x97f0, PacmanAlone},
};

constexpr u16 kU5 = 0x8000, kU6 = 0x9000, kU7 = 0xb000;
constexpr Socket kMsPacmanSockets[] = {{kU5, "u5"}, {kU6, "u6"}, {kU7, "u7"}};

/// Eight bytes of U5 that show in place of Pac-Man's.
struct Patch {
    u16 shown_at, source;
};

// clang-format off
constexpr auto kMsPacmanPatches = std::to_array<Patch>({
    {0x0410, 0x8008}, {0x08e0, 0x81d8}, {0x0a30, 0x8118}, {0x0bd0, 0x80d8}, {0x0c20, 0x8120},
    {0x0e58, 0x8168}, {0x0ea8, 0x8198}, {0x1000, 0x8020}, {0x1008, 0x8010}, {0x1288, 0x8098},
    {0x1348, 0x8048}, {0x1688, 0x8088}, {0x16b0, 0x8188}, {0x16d8, 0x80c8}, {0x16f8, 0x81c8},
    {0x19a8, 0x80a8}, {0x19b8, 0x81a8}, {0x2060, 0x8148}, {0x2108, 0x8018}, {0x21a0, 0x81a0},
    {0x2298, 0x80a0}, {0x23e0, 0x80e8}, {0x2418, 0x8000}, {0x2448, 0x8058}, {0x2470, 0x8140},
    {0x2488, 0x8080}, {0x24b0, 0x8180}, {0x24d8, 0x80c0}, {0x24f8, 0x81c0}, {0x2748, 0x8050},
    {0x2780, 0x8090}, {0x27b8, 0x8190}, {0x2800, 0x8028}, {0x2b20, 0x8100}, {0x2b30, 0x8110},
    {0x2bf0, 0x81d0}, {0x2cc0, 0x80d0}, {0x2cd8, 0x80e0}, {0x2cf0, 0x81e0}, {0x2d60, 0x8160},
});
// clang-format on

/// The daughter board's ROMs have their address and data lines crossed.
std::vector<Bank> ms_pacman_banks(const ProgramChips& chips) {
    std::vector<Bank> banks(2, mirrored_bank(chips));
    Bank& bank = banks[Overlaid];
    const auto show = [&](u16 first, u16 last, unsigned chip, unsigned (*scramble)(unsigned)) {
        for (unsigned address = first; address <= last; ++address)
            bank[offset_in_bank(address)] =
                pick_bits<0, 4, 5, 7, 6, 3, 2, 1>(chips[chip + scramble(address)]);
    };
    show(0x3000, 0x3fff, kU7, pick_bits<11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0>);
    show(0x8000, 0x87ff, kU5, pick_bits<8, 7, 5, 9, 10, 6, 3, 4, 2, 1, 0>);
    show(0x8800, 0x97ff, kU6, pick_bits<11, 3, 7, 9, 10, 8, 6, 5, 4, 2, 1, 0>);
    for (const Patch& patch : kMsPacmanPatches)
        std::copy_n(&bank[offset_in_bank(patch.source)], 8, &bank[patch.shown_at]);
    return banks;
}

constexpr u16 kBootlegHighRomSize = 0x2000;
constexpr Socket kBootlegSockets[] = {{0x0000, "boot1"}, {0x1000, "boot2"}, {0x2000, "boot3"},
                                      {0x3000, "boot4"}, {0x8000, "boot5"}, {0x9000, "boot6"}};

std::vector<Bank> bootleg_banks(const ProgramChips& chips) {
    Bank bank = bank_from(chips, 0, 0x8000);
    std::fill(bank.begin() + kBankHalf + kBootlegHighRomSize, bank.end(), 0);
    return {bank};
}

}  // namespace

constinit const Kit kMsPacmanKit{.name = "mspacman",
                                 .make_banks = ms_pacman_banks,
                                 .high_rom_size = 0x1800,
                                 .sockets = kMsPacmanSockets,
                                 .bypass_bank = PacmanAlone,
                                 .traps = kMsPacmanTraps};

constinit const Kit kMsPacmanBootlegKit{.name = "mspacman-bootleg",
                                        .make_banks = bootleg_banks,
                                        .high_rom_size = kBootlegHighRomSize,
                                        .sockets = kBootlegSockets};

}  // namespace waka::board
