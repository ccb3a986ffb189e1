// Two quiz games, whose daughter boards hold banks of questions. Neither has sprites or mirrors [MAME].
#include "board/kits/kits.hpp"

namespace waka::board {
namespace {

/// Where the questions start among the program chips.
constexpr std::size_t kQuestions = 0x10000;

u8 question_byte(const Sensed& sensed, std::size_t offset) {
    return kQuestions + offset < sensed.chips.size() ? sensed.chips[kQuestions + offset] : 0;
}

// clang-format off
constexpr Detour kBigBucksDetours[] = {
    // first last  ignored
    {0x4000, 0x47ff, 0,      Of::Both,   To::Board, 0x4000},
    {0x4c00, 0x4fff, 0,      Of::Both,   To::Board, 0x4c00},
    {0x5000, 0x5007, 0,      Of::Writes, To::Board, 0x5000},
    {0x5040, 0x505f, 0,      Of::Writes, To::Board, 0x5040},
    {0x50c0, 0x50c0, 0,      Of::Writes, To::Board, 0x50c0},
    {0x5000, 0x50ff, 0,      Of::Reads,  To::Board, 0x5000},
    {0x4000, 0x7fff, 0x8000, Of::Both,   To::Nothing},
};

constexpr Detour kRockTriviaDetours[] = {
    {0x6000, 0x7fff, 0,      Of::Reads,  To::Board, 0x8000},
    {0x5000, 0x5000, 0,      Of::Reads,  To::Board, 0x5000},
    {0x5040, 0x5080, 0,      Of::Reads,  To::Board, 0x5040},
    {0x50c0, 0x50c0, 0,      Of::Both,   To::Board, 0x50c0},
    {0x5fff, 0x5fff, 0,      Of::Reads,  To::Board, 0x50c0},
    {0x5000, 0x5007, 0,      Of::Writes, To::Board, 0x5000},
    {0x5040, 0x505f, 0,      Of::Writes, To::Board, 0x5040},
    {0x4800, 0x4bff, 0,      Of::Both,   To::Nothing},
    {0x5000, 0xffff, 0,      Of::Both,   To::Nothing},
};
// clang-format on

/// Big Bucks has a switch in IN0, and none at 50c0.
u8 read_big_bucks(KitState& /*state*/, const Sensed& sensed, u16 address, u8 plain) {
    if (address / 0x40 == 0x5000 / 0x40) return (plain & 0xef) | (sensed.dsw >> 8 & 0x10);
    return address / 0x40 == 0x50c0 / 0x40 ? 0 : plain;
}

/// Rock-N-Roll Trivia has four registers for protection, each of which gives back its high nibble.
void write_rock_trivia(KitState& state, u16 address, u8 data) {
    if (address / 4 == 0x5fe0 / 4) state.registers[address % 4] = data;
    if (address == 0x5ff0) state.word = data;
}

u8 read_rock_trivia(KitState& state, const Sensed& sensed, u16 address, u8 plain) {
    if (address >= 0x8000)
        return question_byte(sensed, state.word % 256 * std::size_t{0x8000} + address % 0x8000);
    return (address & ~0x000c) == 0x5fe0 ? state.registers[address / 4 % 4] >> 4 : plain;
}

}  // namespace

/// Its questions are read with IN. It has no vector register, and interrupts the CPU 1,200 times a second.
constinit const Kit kBigBucksKit{
    .name = "big-bucks",
    .make_banks = with_high_rom,
    .program_size = kQuestions + 0x60000,
    .high_rom_size = 0x2000,
    .map_vector = [](u8 /*data*/) -> u8 { return 0xff; },
    .has_second_switches = true,
    .detours = kBigBucksDetours,
    .on_read = read_big_bucks,
    .on_write =
        [](KitState& state, u16 address, u8 data) {
            if (address == 0x6000) state.registers[0] = data;
        },
    .on_in = [](KitState& state, const Sensed& sensed,
                u16 port) { return question_byte(sensed, state.registers[0] << 16 | (port ^ 0xffff)); },
    .interrupt_period = 2560};

constinit const Kit kRockTriviaKit{
    .name = "rock-trivia",
    .make_banks = [](const ProgramChips& chips) { return std::vector{bank_from(chips, 0, 0x6000)}; },
    .program_size = kQuestions + 0x40000,
    .high_rom_size = 0x2000,
    .has_second_switches = true,
    .detours = kRockTriviaDetours,
    .on_read = read_rock_trivia,
    .on_write = write_rock_trivia};

}  // namespace waka::board
