// Boards that differ only in their wiring: ROM at 8000, crossed address and data lines, and a PAL in front
// of the interrupt vector [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

constexpr auto kEyesProgramLines = crossed<7, 6, 3, 4, 5, 2, 1, 0>;

std::vector<Bank> eyes_banks(const ProgramChips& chips) {
    return {decoded(mirrored_bank(chips), kEyesProgramLines)};
}

template <auto Lines>
std::vector<Bank> crossed_high_rom(const ProgramChips& chips) {
    return {decoded(with_high_rom(chips).front(), Lines)};
}

/// A latch on the chip at 1000 exchanges A0 and A1 while A3 is low.
std::vector<Bank> latched_address_banks(const ProgramChips& chips) {
    return {reordered(with_high_rom(chips).front(), [](unsigned at) {
        return (at & 0xf008) == 0x1000 ? (at & ~3U) | pick_bits<0, 1>(at) : at;
    })};
}

std::vector<Bank> inverted_address_banks(const ProgramChips& chips) {
    return {reordered(with_high_rom(chips).front(), [](unsigned at) { return at ^ 0xff; })};
}

/// A0 and A2 change places, and so do D4 and D6.
std::vector<GraphicsChips> eyes_art(ByteView chips) {
    return {graphics_from([&](unsigned at) {
        return pick_bits<7, 4, 5, 6, 3, 2, 1, 0>(chips[(at & ~7U) | pick_bits<0, 1, 2>(at)]);
    })};
}

/// The strips of four pixels lie in their natural order, where Pac-Man has the last one first.
std::vector<GraphicsChips> ponpoko_art(ByteView chips) {
    return {graphics_from([&](unsigned at) {
        const unsigned strips = at < 0x1000 ? 0x08 : 0x18;
        return chips[(at & ~strips) | ((at - 8) & strips)];
    })};
}

// The PALs' whole tables are not known. These are the vectors that the games use.
u8 piranha_vector(u8 data) { return data == 0xfa ? 0x78 : data; }
u8 naughty_mouse_vector(u8 data) { return data == 0xbf ? 0x3c : data == 0xc6 ? 0x40 : data; }

}  // namespace

constinit const Kit kHighRomKit{.name = "high-rom", .make_banks = with_high_rom, .high_rom_size = kBankHalf};

constinit const Kit kPonpokoKit{.name = "ponpoko",
                                .make_banks = with_high_rom,
                                .unscramble_graphics = ponpoko_art,
                                .high_rom_size = kBankHalf,
                                .has_second_switches = true};

constinit const Kit kWoodpeckerKit{.name = "woodpecker",
                                   .make_banks = with_high_rom,
                                   .unscramble_graphics = eyes_art,
                                   .high_rom_size = kBankHalf};

constinit const Kit kEyesKit{
    .name = "eyes", .make_banks = eyes_banks, .unscramble_graphics = eyes_art, .encrypts_program = true};

constinit const Kit kPiranhaKit{.name = "piranha",
                                .make_banks = crossed_high_rom<kEyesProgramLines>,
                                .unscramble_graphics = eyes_art,
                                .encrypts_program = true,
                                .high_rom_size = 0x2000,
                                .map_vector = piranha_vector};

constinit const Kit kNaughtyMouseKit{.name = "naughty-mouse",
                                     .make_banks = eyes_banks,
                                     .unscramble_graphics = eyes_art,
                                     .encrypts_program = true,
                                     .map_vector = naughty_mouse_vector};

constinit const Kit kMissPackmanKit{.name = "miss-packman",
                                    .make_banks = crossed_high_rom<crossed<7, 6, 5, 3, 4, 2, 1, 0>>,
                                    .encrypts_program = true,
                                    .high_rom_size = 0x2000};

constinit const Kit kLatchedAddressKit{.name = "latched-address",
                                       .make_banks = latched_address_banks,
                                       .encrypts_program = true,
                                       .high_rom_size = 0x2000};

constinit const Kit kInvertedAddressKit{.name = "inverted-address",
                                        .make_banks = inverted_address_banks,
                                        .encrypts_program = true,
                                        .high_rom_size = kBankHalf};

}  // namespace waka::board
