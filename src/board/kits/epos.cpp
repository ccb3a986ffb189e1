// Epos's daughter board: a PAL decrypts the program in one of four ways, which a 4-bit counter selects. The
// program steps that counter with IN as it goes [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

/// A way to decrypt: some bits are inverted, and then the lines are crossed. D2 and D5 pass by the PAL.
template <u8 Inverted, int... Bits>
u8 epos_key(u16 /*offset*/, u8 stored) {
    return pick_bits<Bits..., 2, 5>(stored ^ Inverted);
}

template <auto... Keys>
std::vector<Bank> epos_banks(const ProgramChips& chips) {
    return {decoded(mirrored_bank(chips), Keys)...};
}

/// The PAL knows the counts 8 to b. At any other, the last key stays in force.
void set_epos_counter(KitState& state, unsigned count) {
    state.registers[0] = count % 16;
    if (state.registers[0] / 4 == 2) state.bank = count % 4;
}

u8 step_epos_counter(KitState& state, const Sensed& /*sensed*/, u16 port) {
    set_epos_counter(state, state.registers[0] + (port % 2 == 0 ? 1 : 15));
    return 0;
}

/// Jumpers give the count at a reset.
template <u8 FirstCount, auto... Keys>
constexpr Kit epos_kit(std::string_view name) {
    return {.name = name,
            .make_banks = epos_banks<Keys...>,
            .encrypts_program = true,
            .on_in = step_epos_counter,
            .on_reset = [](KitState& state, Switches /*dsw*/) { set_epos_counter(state, FirstCount); }};
}

}  // namespace

// clang-format off
constinit const Kit kGlobKit = epos_kit<0xa,
    epos_key<0xfc, 3, 7, 0, 6, 4, 1>, epos_key<0xf6, 1, 7, 0, 3, 4, 6>,
    epos_key<0x7d, 3, 0, 4, 6, 7, 1>, epos_key<0x77, 1, 0, 4, 3, 7, 6>>("epos-glob");

constinit const Kit kCasinoKit = epos_kit<0xb,
    epos_key<0xb5, 1, 6, 7, 3, 4, 0>, epos_key<0xa7, 7, 6, 1, 3, 4, 0>,
    epos_key<0xfc, 1, 0, 7, 6, 4, 3>, epos_key<0xee, 7, 0, 1, 6, 4, 3>>("epos-casino");

constinit const Kit kEeekkKit = epos_kit<0x9,
    epos_key<0xfd, 7, 6, 1, 3, 0, 4>, epos_key<0xbf, 7, 1, 4, 3, 0, 6>,
    epos_key<0x75, 7, 6, 1, 0, 3, 4>, epos_key<0x37, 7, 1, 4, 0, 3, 6>>("epos-eeekk");
// clang-format on

}  // namespace waka::board
