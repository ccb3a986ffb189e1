// Argentine kits for two players at once: Pacman Club and Ms Pac Man Twin. Each has a register that is
// written at 5080 and read back at 50c0 [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

void write_club_register(KitState& state, u16 address, u8 data) {
    if ((address & ~0xaf3f) == 0x5080) state.registers[0] = data;
}

u8 read_club_register(KitState& state, const Sensed& /*sensed*/, u16 address, u8 plain) {
    return (address & ~0xaf3f) == 0x50c0 ? state.registers[0] : plain;
}

/// Both sticks share the same four lines. Each is connected while one of the lamp outputs is low.
u8 read_shared_sticks(KitState& state, const Sensed& sensed, u16 address, u8 plain) {
    const Device device = region_of(address).on_read;
    if (device != Device::In0 && device != Device::In1)
        return read_club_register(state, sensed, address, plain);
    const Buttons closed = (sensed.latch[Latch::Lamp2] ? 0 : sensed.buttons) |
                           (sensed.latch[Latch::Lamp1] ? 0 : sensed.buttons / button::kUp2);
    return plain & ~(closed & 0x0f);
}

/// Twin shows the ROM at 2000 again at 6000, and decodes its latch more fully.
// clang-format off
constexpr Detour kTwinDetours[] = {
    // first last  ignored
    {0x6000, 0x67ff, 0,      Of::Both,   To::Board, 0x2000},
    {0xe000, 0xe7ff, 0,      Of::Both,   To::Nothing},
    {0x5000, 0x5007, 0x0030, Of::Writes, To::Board, 0x5000},
    {0x5000, 0x503f, 0xaf00, Of::Writes, To::Nothing},
};
// clang-format on

u8 decrypt_twin_data(u16 offset, u8 stored) {
    return offset % 2 == 0 ? pick_bits<0, 1, 2, 3, 4, 5, 6, 7>(stored)
                           : pick_bits<2, 4, 6, 3, 7, 0, 5, 1>(stored ^ 0xa3);
}

/// Opcodes come from the ROM alone.
u8 fetch_twin_opcode(const Sensed& sensed, u16 address) {
    if (address >= 0xc000 || (address >= 0x4000 && address < 0x6000)) return 0;
    const u8 stored = sensed.chips[address & ~0x4000];
    return address % 2 == 0 ? pick_bits<4, 5, 6, 7, 0, 1, 2, 3>(stored)
                            : pick_bits<6, 4, 5, 7, 2, 0, 3, 1>(stored ^ 0x9a);
}

/// Its switch for the speed lies in IN0.
u8 read_twin(KitState& state, const Sensed& sensed, u16 address, u8 plain) {
    if ((address & ~0xaf3f) == 0x5000) return (plain & 0xef) | (sensed.dsw >> 8 & 0x10);
    return read_club_register(state, sensed, address, plain);
}

}  // namespace

constinit const Kit kSharedStickClubKit{.name = "club-shared-sticks",
                                        .make_banks = with_high_rom,
                                        .high_rom_size = kBankHalf,
                                        .on_read = read_shared_sticks,
                                        .on_write = write_club_register};

constinit const Kit kClubKit{
    .name = "club",
    .make_banks =
        [](const ProgramChips& chips) {
            return std::vector{decoded(with_high_rom(chips).front(), crossed<6, 7, 5, 4, 3, 2, 1, 0>)};
        },
    .encrypts_program = true,
    .high_rom_size = kBankHalf,
    .on_read = read_club_register,
    .on_write = write_club_register};

constinit const Kit kTwinKit{
    .name = "twin",
    .make_banks =
        [](const ProgramChips& chips) {
            return std::vector{decoded(with_high_rom(chips).front(), decrypt_twin_data)};
        },
    .encrypts_program = true,
    .high_rom_size = kBankHalf,
    .has_second_switches = true,
    .detours = kTwinDetours,
    .on_read = read_twin,
    .on_fetch = fetch_twin_opcode,
    .on_write = write_club_register,
    .draws_before_tile_writes = true};

}  // namespace waka::board
