// Chips that answer certain reads, so that the program can tell its own board from a copy. Their logic is not
// known: these are the answers that let the games run, at the addresses that they use [MAME].
#include <algorithm>
#include <utility>

#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

/// Crush Roller's chip is told of each frame through 5004, and steps through 30 answers, one a second.
enum CrushRegister : u8 { CrushFrames, CrushStep, CrushIsStopped };

void tell_crush_chip(KitState& state, u16 address, u8 data) {
    if (address != 0x5004 || data > 1) return;
    auto& chip = state.registers;
    chip[CrushIsStopped] = data == 0 ? 1 : 0;
    chip[CrushFrames] = data == 0 ? 0 : (chip[CrushFrames] + 1) % 60;
    if (chip[CrushFrames] == 0) chip[CrushStep] = data == 0 ? 0 : (chip[CrushStep] + 1) % 30;
}

bool is_among(u16 address, std::initializer_list<u16> addresses) {
    return std::ranges::find(addresses, address) != addresses.end();
}

/// It drives the two bits above the six DIP switches, and the six below them at 50c0.
u8 read_crush_chip(KitState& state, const Sensed& /*sensed*/, u16 address, u8 plain) {
    if (address < 0x5080 || address > 0x50ff) return plain;
    const bool is_with_switches = address < 0x50c0;
    if (state.registers[CrushIsStopped] == 0) {
        constexpr std::array<u8, 10> kHighBits{0x10, 0xf0, 0x20, 0x60, 0xc0, 0x40, 0x00, 0xf0, 0x00, 0x40};
        constexpr std::array<u8, 3> kLowBits{0x0f, 0x0c, 0x01};
        const u8 step = state.registers[CrushStep] % 30;
        const u8 answer = kHighBits[step % 10] | kLowBits[step / 10];
        return is_with_switches ? (plain & 0x3f) | (answer & 0xc0) : answer & 0x3f;
    }
    if (!is_with_switches)
        return address == 0x50c0 ? 0x1f : address == 0x50c9 ? 0x30 : address == 0x50cc ? 0 : 0x20;
    if (is_among(address, {0x5085, 0x508e, 0x5090})) return plain | 0xc0;
    return (plain & 0x3f) | (is_among(address, {0x5081, 0x5084}) ? 0x40 : 0);
}

/// The copy of that chip in Magic Brush remembers nothing.
u8 read_brush_chip(KitState& /*state*/, const Sensed& sensed, u16 address, u8 plain) {
    if (address < 0x5080 || address > 0x50ff) return plain;
    if (is_among(address, {0x50c0, 0x50c1, 0x50c7, 0x50c9, 0x50cd, 0x50dd})) return 0;
    if (is_among(address, {0x50c2, 0x50c3, 0x50c6, 0x50cc, 0x50d0})) return 2;
    if (address == 0x50ff) return 0x10;
    return (sensed.dsw & 0x3f) | (is_among(address, {0x5080, 0x5084, 0x5087, 0x508e, 0x508f}) ? 0xc0 : 0);
}

/// Orca's Ms. Pac-Man II shows the opposite of A0 in place of the service switch.
u8 read_orca_chip(KitState& /*state*/, const Sensed& /*sensed*/, u16 address, u8 plain) {
    return address >= 0x504d && address <= 0x506f ? (plain & 0xef) | (~address & 1) << 4 : plain;
}

/// Cannon Ball has a potted module at 3000. Asked by one instruction, the one that ends at 2b96, it gives a
/// byte bit by bit.
u8 read_cannon_module(KitState& state, const Sensed& /*sensed*/, u16 address, u8 plain) {
    const bool follows_that_instruction = std::exchange(state.word, address) == 0x2b96;
    u8& next_bit = state.registers[0];
    if (address < 0x3000 || address > 0x3fff) return plain;
    if (address == 0x3004) next_bit = 7;
    if (address == 0x3001) return follows_that_instruction ? (0x46U >> next_bit-- % 32 & 1) << 7 : 0xff;
    return address == 0x3107 ? 0x40 : 0;
}

constexpr Detour kCannonBallRam[] = {{0x4800, 0x4bff, 0, Of::Both, To::KitRam}};

}  // namespace

constinit const Kit kCrushRollerKit{.name = "crush-roller",
                                    .on_read = read_crush_chip,
                                    .on_write = tell_crush_chip,
                                    .on_reset = [](KitState& state, Switches /*dsw*/) { state = {}; }};

constinit const Kit kMagicBrushKit{.name = "magic-brush", .on_read = read_brush_chip};

constinit const Kit kOrcaKit{.name = "orca",
                             .make_banks = with_high_rom,
                             .high_rom_size = 0x2000,
                             .map_vector = [](u8 data) -> u8 { return data == 0xfb ? 0xfe : data; },
                             .takes_any_port = true,
                             .on_read = read_orca_chip};

constinit const Kit kCannonBallKit{
    .name = "cannon-ball", .detours = kCannonBallRam, .ram_size = 0x400, .on_read = read_cannon_module};

}  // namespace waka::board
