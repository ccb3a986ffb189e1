// Boards whose decoders put the same devices at other addresses [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

// clang-format off
constexpr Detour kBirdiyDetours[] = {
    // first last  ignored
    {0x4800, 0x4bff, 0xa000, Of::Reads,  To::Nothing},
    {0x5000, 0x5000, 0xaf38, Of::Writes, To::Nothing},
    {0x5001, 0x5001, 0xaf38, Of::Writes, To::Board, 0x5000},  // interrupt on
    {0x5040, 0x507f, 0xaf00, Of::Writes, To::Nothing},
    {0x5080, 0x50af, 0xaf00, Of::Writes, To::Board, 0x5040},  // sound registers, then sprite positions
};

/// Nothing has a mirror, and flip is not connected.
constexpr Detour kNumberCrashDetours[] = {
    {0x4000, 0x47ff, 0,      Of::Both,   To::Board, 0x4000},
    {0x4c00, 0x4fff, 0,      Of::Both,   To::Board, 0x4c00},
    {0x5003, 0x5003, 0,      Of::Writes, To::Nothing},
    {0x5000, 0x5007, 0,      Of::Writes, To::Board, 0x5000},
    {0x5040, 0x506f, 0,      Of::Writes, To::Board, 0x5040},
    {0x50c0, 0x50c0, 0,      Of::Writes, To::Board, 0x50c0},
    {0x5000, 0x5000, 0,      Of::Reads,  To::Board, 0x5000},
    {0x5040, 0x5040, 0,      Of::Reads,  To::Board, 0x5040},
    {0x5080, 0x5080, 0,      Of::Reads,  To::Board, 0x5080},
    {0x4000, 0x7fff, 0x8000, Of::Both,   To::Nothing},
};

/// The bootlegs of Pengo exchange A14 and A15, to have the map of its own board.
constexpr Detour kPengoDetours[] = {
    {0x4000, 0x7fff, 0,      Of::Both,   To::Board, 0x8000},
    {0x8800, 0x8bff, 0,      Of::Both,   To::KitRam, 0x1000},
    {0x8000, 0x8fff, 0,      Of::Both,   To::Board, 0x4000},
    {0x9000, 0x9007, 0,      Of::Writes, To::Board, 0x5000},
    {0x9040, 0x906f, 0,      Of::Writes, To::Board, 0x5040},
    {0x9000, 0x9000, 0,      Of::Reads,  To::Board, 0x5000},
    {0x9040, 0x9040, 0,      Of::Reads,  To::Board, 0x5040},
    {0x9080, 0x9080, 0,      Of::Reads,  To::Board, 0x5080},
    {0x90c0, 0x90c0, 0,      Of::Both,   To::Board, 0x50c0},
    {0xf000, 0xffff, 0,      Of::Both,   To::KitRam},
    {0x8000, 0xefff, 0,      Of::Both,   To::Nothing},
};
// clang-format on

/// `Inverted` are the ROMs' address lines that are inverted.
template <unsigned Inverted>
constexpr Kit pengo_kit(std::string_view name) {
    return {.name = name,
            .make_banks =
                [](const ProgramChips& chips) {
                    return std::vector{
                        reordered(bank_from(chips, 0, 0x4000), [](unsigned at) { return at ^ Inverted; })};
                },
            .encrypts_program = Inverted != 0,
            .high_rom_size = kBankHalf,
            .has_second_switches = true,
            .detours = kPengoDetours,
            .ram_size = 0x1400};
}

}  // namespace

/// It has no vector register, so the bus floats high during the acknowledge.
constinit const Kit kBirdiyKit{.name = "birdiy",
                               .map_vector = [](u8 /*data*/) -> u8 { return 0xff; },
                               .sprites = {.is_inverted = true},
                               .detours = kBirdiyDetours,
                               .is_sound_always_on = true};

constinit const Kit kNumberCrashKit{.name = "number-crash",
                                    .make_banks = with_high_rom,
                                    .high_rom_size = 0x2000,
                                    .detours = kNumberCrashDetours};

constinit const Kit kPengoKit = pengo_kit<0>("pengo-bootleg");
constinit const Kit kInvertedPengoKit = pengo_kit<0xff>("pengo-bootleg-inverted");

}  // namespace waka::board
