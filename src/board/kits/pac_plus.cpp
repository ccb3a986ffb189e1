// Pac-Man Plus, Jump Shot and Shoot the Bull: a module in the CPU's socket decrypts each byte of program,
// opcodes and data alike [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

u8 decrypt_pac_plus(u16 address, u8 stored) {
    constexpr std::string_view kMethods = "02424042202240422240424004044242";
    switch (kMethods[pick_bits<9, 7, 5, 2, 0>(address)] - '0' + pick_bits<11>(address)) {
        case 0: return stored;
        case 1: return stored ^ 0x28;
        case 2: return pick_bits<6, 1, 3, 2, 5, 7, 0, 4>(stored) ^ 0x96;
        case 3: return pick_bits<6, 1, 5, 2, 3, 7, 0, 4>(stored) ^ 0xbe;
        case 4: return pick_bits<0, 3, 7, 6, 4, 2, 1, 5>(stored) ^ 0xd5;
        default: return pick_bits<0, 3, 4, 6, 7, 2, 1, 5>(stored) ^ 0xdd;
    }
}

u8 decrypt_jump_shot(u16 address, u8 stored) {
    constexpr std::string_view kMethods = "02444202202442025351535315155353";
    switch ((kMethods[pick_bits<9, 7, 5, 2, 0>(address)] - '0') ^ pick_bits<11>(address)) {
        case 0: return stored;
        case 1: return pick_bits<7, 6, 3, 4, 5, 2, 1, 0>(stored) ^ 0x20;
        case 2: return pick_bits<5, 0, 4, 3, 7, 1, 2, 6>(stored) ^ 0xa4;
        case 3: return pick_bits<5, 0, 4, 3, 7, 1, 2, 6>(stored) ^ 0x8c;
        case 4: return pick_bits<2, 3, 1, 7, 4, 6, 0, 5>(stored) ^ 0x6e;
        default: return pick_bits<2, 3, 4, 7, 1, 6, 0, 5>(stored) ^ 0x4e;
    }
}

template <auto Decrypt>
std::vector<Bank> module_banks(const ProgramChips& chips) {
    return {decoded(mirrored_bank(chips), Decrypt)};
}

/// Shoot the Bull has a trackball, whose two counters take the place of the sticks in IN0 and IN1.
/// Holding a direction rolls it, by less than half of a counter's range in a frame [guess].
void roll_trackball(KitState& state, Buttons held) {
    constexpr int kSpeed = 4;
    const auto speed = [&](Buttons direction) { return (held & direction) != 0 ? kSpeed : 0; };
    state.registers[0] += speed(button::kRight) - speed(button::kLeft);
    state.registers[1] += speed(button::kUp) - speed(button::kDown);
}

u8 read_trackball(KitState& state, const Sensed& /*sensed*/, u16 address, u8 plain) {
    const Device device = region_of(address).on_read;
    if (device != Device::In0 && device != Device::In1) return plain;
    return (plain & 0xf0) | ((plain + state.registers[device == Device::In0 ? 0 : 1]) & 0x0f);
}

}  // namespace

constinit const Kit kPacPlusKit{
    .name = "pacplus", .make_banks = module_banks<decrypt_pac_plus>, .encrypts_program = true};

constinit const Kit kJumpShotKit{
    .name = "jumpshot", .make_banks = module_banks<decrypt_jump_shot>, .encrypts_program = true};

constinit const Kit kShootTheBullKit{.name = "jumpshot-trackball",
                                     .make_banks = module_banks<decrypt_jump_shot>,
                                     .encrypts_program = true,
                                     .on_read = read_trackball,
                                     .on_frame = roll_trackball};

}  // namespace waka::board
