// Ali Baba and 40 Thieves: more ROM and RAM, a second latch, the registers in another order, and a circuit
// for its mystery item [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

// clang-format off
constexpr Detour kAliBabaDetours[] = {
    // first last  ignored
    {0x5000, 0x5000, 0xaf38, Of::Writes, To::Board, 0x50c0},  // the watchdog
    {0x5001, 0x5003, 0xaf38, Of::Writes, To::Nothing},
    {0x5050, 0x505f, 0xaf00, Of::Writes, To::Board, 0x5060},  // sprite positions
    {0x5060, 0x506f, 0xaf00, Of::Writes, To::Board, 0x5050},  // the second half of the sound registers
    {0x50c0, 0x50c0, 0xaf00, Of::Writes, To::Board, 0x5001},  // sound on
    {0x50c1, 0x50c1, 0xaf00, Of::Writes, To::Board, 0x5003},  // flip
    {0x50c2, 0x50c2, 0xaf00, Of::Writes, To::Board, 0x5000},  // interrupt on
    {0x50c3, 0x50ff, 0xaf00, Of::Writes, To::Nothing},
    {0x9000, 0x93ff, 0x0c00, Of::Both,   To::KitRam},
    {0xa000, 0xa7ff, 0x1800, Of::Reads,  To::Board, 0xa000},
};
// clang-format on

/// MAME 0.251's stand-in for that circuit: its own random numbers say which item it is, and a count of the
/// reads says when it is lit. The item's clock is not drawn.
u8 read_mystery(KitState& state, const Sensed& /*sensed*/, u16 address, u8 plain) {
    constexpr u32 kFirstSeed = 0x9d14abd7;
    const int decoded_address = address & ~0xaf00;
    if (decoded_address == 0x50c0) {
        const u32 seed = (state.word ^ kFirstSeed) * 1664525 + 1013904223;
        state.word = seed ^ kFirstSeed;
        return seed >> 16 & 0x0f;
    }
    if (decoded_address == 0x50c1) {
        if (++state.registers[0] == 0) ++state.registers[1];
        return state.registers[1] >> 2 & 1;
    }
    return decoded_address > 0x50c1 && decoded_address <= 0x50ff ? kOpenBusValue : plain;
}

}  // namespace

constinit const Kit kAliBabaKit{.name = "ali-baba",
                                .make_banks = with_high_rom,
                                .high_rom_size = 0x2800,
                                .sprites = {.attributes = 0x4ef0},
                                .detours = kAliBabaDetours,
                                .ram_size = 0x400,
                                .on_read = read_mystery};

}  // namespace waka::board
