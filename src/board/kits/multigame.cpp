// Kits that hold several programs in one large ROM [MAME].
#include <algorithm>

#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

/// Champion Edition's switch picks a half of its ROM at each reset. The CPU cannot read the switch.
constexpr Detour kChampionDetours[] = {{0x50c0, 0x50ff, 0xaf00, Of::Reads, To::Nothing}};

constexpr Kit champion_kit(std::string_view name, decltype(Kit::unscramble_graphics) art, u32 art_size) {
    return {.name = name,
            .make_banks =
                [](const ProgramChips& chips) {
                    return std::vector{bank_from(chips, 0, 0x4000), bank_from(chips, 0x8000, 0xc000)};
                },
            .unscramble_graphics = art,
            .program_size = 0x10000,
            .graphics_size = art_size,
            .high_rom_size = kBankHalf,
            .has_second_switches = true,
            .detours = kChampionDetours,
            // What answers at port 00 is not known. A number that keeps changing satisfies the game.
            .on_in = [](KitState& state, const Sensed& /*sensed*/, u16 port) -> u8 {
                return port % 256 == 0 ? state.registers[0]++ : 0;
            },
            .on_reset = [](KitState& state, Switches dsw) { state.bank = dsw >> 8 & 1; }};
}

/// Each pen's high bit is in the second half of the ROM, and its low bit in the first.
std::vector<GraphicsChips> twt_crush_art(ByteView chips) {
    return {graphics_from([&](unsigned at) { return (chips[0x2000 + at] & 0xf0) | (chips[at] & 0x0f); })};
}

constexpr unsigned kSuperAbcGames = 8;

std::vector<Bank> super_abc_banks(const ProgramChips& chips) {
    std::vector<Bank> banks;
    for (std::size_t start = 0; banks.size() < kSuperAbcGames; start += 0x10000) {
        Bank& bank = banks.emplace_back(bank_from(chips, start, start + 0x4000));
        std::copy_n(&chips[start + 0xa000], 0x2000, &bank[offset_in_bank(0xa000)]);
    }
    return banks;
}

std::vector<GraphicsChips> super_abc_art(ByteView chips) {
    std::vector<GraphicsChips> art(kSuperAbcGames);
    for (unsigned game = 0; game < art.size(); ++game)
        art[game] = graphics_from([&](unsigned at) { return chips[pick_bits<0, 1, 2>(game) << 14 | at]; });
    return art;
}

/// Its register takes the place of the latch's outputs 2 and 6, and its EEPROM fills the gap in the RAM.
constexpr Detour kSuperAbcDetours[] = {
    {0x5002, 0x5002, 0xaf3c, Of::Writes, To::Nothing},
    {0x4800, 0x4bff, 0xa000, Of::Both, To::KitRam},
};

}  // namespace

constinit const Kit kChampionKit = champion_kit("champion", nullptr, sizeof(GraphicsChips));
constinit const Kit kTwtCrushKit = champion_kit("champion-twt", twt_crush_art, 0x4000);

constinit const Kit kSuperAbcKit{.name = "super-abc",
                                 .make_banks = super_abc_banks,
                                 .unscramble_graphics = super_abc_art,
                                 .program_size = 0x80000,
                                 .graphics_size = 0x20000,
                                 .high_rom_size = kBankHalf,
                                 .detours = kSuperAbcDetours,
                                 .ram_size = 0x400,
                                 .on_write =
                                     [](KitState& state, u16 address, u8 data) {
                                         if ((address & ~0xaf3c) == 0x5002)
                                             state.bank = data / 16 % kSuperAbcGames;
                                     },
                                 .on_reset = [](KitState& state, Switches /*dsw*/) { state = {}; }};

}  // namespace waka::board
