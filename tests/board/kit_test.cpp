// A made-up kit with banks, protection and scrambled art: the bus, the shortcuts and the video must need no
// more than its value.
#include <gtest/gtest.h>

#include <algorithm>

#include "harness/programs.hpp"

namespace waka::board {
namespace {

constexpr u16 kBankRegister = 0x50c1, kProtection = 0x5081;

/// Three banks, with four of INC B, INC C or INC D and a HALT at 2000. A write selects one, and a read
/// tells which.
constexpr Kit kMadeUpKit{
    .make_banks =
        [](const ProgramChips& chips) {
            std::vector<Bank> banks(3, mirrored_bank(chips));
            for (int bank = 0; bank < 3; ++bank) {
                std::fill_n(&banks[bank][0x2000], 4, 0x04 + 8 * bank);
                banks[bank][0x2004] = 0x76;
            }
            return banks;
        },
    .unscramble_graphics =
        [](ByteView chips) {
            return std::vector{graphics_from([&](unsigned at) { return chips[at ^ 0x1fff]; })};
        },
    .map_vector = [](u8 data) -> u8 { return data ^ 0x55; },
    .on_read = [](KitState& state, const Sensed& /*sensed*/, u16 address, u8 plain) -> u8 {
        return (address & ~0xaf00) == kProtection ? 0x70 + state.bank : plain;
    },
    .on_write =
        [](KitState& state, u16 address, u8 data) {
            if ((address & ~0xaf00) == kBankRegister || address == 0x3000) state.bank = data % 3;
        }};

/// Runs a frame with and without the shortcuts, which must agree.
State after_a_frame(const Bytes& code) {
    RomImage image = test::with_code(code);
    image.kit = &kMadeUpKit;
    Machine quick = test::machine_for(image, Timing::Board), plain = quick;
    plain.set_every_cycle(true);
    quick.run_frame();
    plain.run_frame();
    EXPECT_TRUE(quick.state() == plain.state());
    return quick.state();
}

TEST(Kit, BanksAndProtectionReadsChangeWithinAFrame) {
    const z80::Registers cpu = after_a_frame({
                                                 0x3a, 0x81, 0x50, 0x47,        // ld a,(5081); ld b,a
                                                 0x3e, 0x02, 0x32, 0xc1, 0xd3,  // select bank 2 by a mirror
                                                 0x3a, 0x81, 0x7f, 0x4f,        // the same by a mirror, to c
                                                 0x3a, 0x00, 0x20, 0x57,        // ld a,(2000); ld d,a
                                                 0x3e, 0x01, 0x32, 0x00, 0x30,  // select bank 1 through ROM
                                                 0x3a, 0x00, 0x20, 0x5f,        // ld a,(2000); ld e,a
                                                 0x3a, 0x80, 0x50, 0x76,        // ld a,(5080); halt
                                             })
                                   .cpu;
    EXPECT_EQ(cpu.bc(), 0x7072);
    EXPECT_EQ(cpu.de(), 0x140c);
    EXPECT_EQ(cpu.a, kDefaultDsw);
}

TEST(Kit, CodeGoesOnInTheBankThatItSelects) {
    Bytes code{0xc3, 0xfb, 0x1f};
    code.resize(0x1ffb);
    code.insert(code.end(), {0x3e, 0x01, 0x32, 0xc1, 0x50});
    EXPECT_EQ(after_a_frame(code).cpu.bc(), 0x0004);
}

TEST(Kit, ALoopThatChangesOnlyTheKitIsNotSkippedOutOfStep) {
    // Each turn selects the next bank and leaves the registers as they were.
    const State state = after_a_frame({0x3a, 0x81, 0x50, 0xd6, 0x6f, 0x32, 0xc1, 0x50, 0xaf, 0x18, 0xf5});
    const u64 turns = (state.clock + 16) / 50;  // 49 T and a wait state, of which 16 follow the write
    EXPECT_EQ(state.kit.bank, turns % 3);
}

TEST(Kit, MapsTheVector) { EXPECT_EQ(after_a_frame({0x3e, 0x0f, 0xd3, 0x00, 0x76}).interrupt.vector, 0x5a); }

TEST(Kit, UnscramblesTheGraphics) {
    const RomImage plain = test::with_code({0x76});
    RomImage scrambled = plain;
    scrambled.kit = &kMadeUpKit;
    std::ranges::reverse(scrambled.graphics);
    const auto picture_of = [](const RomImage& image) {
        return test::machine_for(image, Timing::Mame).picture().cells;
    };
    EXPECT_TRUE(picture_of(scrambled) == picture_of(plain));
    scrambled.kit = &kNoKit;
    EXPECT_FALSE(picture_of(scrambled) == picture_of(plain));
}

Machine machine_with(const Kit& kit) { return test::machine_for(test::random_image(1, &kit), Timing::Board); }

TEST(Kit, ADebuggersReadChangesNothing) {
    Machine machine = machine_with(kAliBabaKit);
    EXPECT_EQ(machine.peek(0x50c0), machine.peek(0x50c0));
    EXPECT_TRUE(machine.state() == machine_with(kAliBabaKit).state());
}

TEST(Kit, ADirectionRollsTheTrackball) {
    Machine machine = machine_with(kShootTheBullKit);
    const auto counts = [&] { return std::pair(machine.peek(0x5000) & 15, machine.peek(0x5040) & 15); };
    const auto [x, y] = counts();
    machine.set_buttons(button::kRight | button::kDown);
    machine.run_frame();
    machine.set_buttons(0);
    EXPECT_EQ(counts(), std::pair((x + 4) % 16, (y + 12) % 16));
}

TEST(Kit, ASwitchThatPicksTheBankCountsUntilTheFirstFrameAndThenAtAReset) {
    Machine machine = machine_with(kChampionKit);
    machine.set_dsw(0x1c9);
    EXPECT_EQ(machine.state().kit.bank, 1);
    machine.run_frame();
    machine.set_dsw(0x0c9);
    EXPECT_EQ(machine.state().kit.bank, 1);
    machine.reset();
    machine.begin_frame();
    EXPECT_EQ(machine.state().kit.bank, 0);
}

TEST(Kit, AStateFromABankThatTheKitLacksRunsInTheFirst) {
    Machine machine = test::machine_for(test::with_code({0x76}), Timing::Board);
    State state = machine.state();
    state.kit.bank = 1;
    machine.restore(state);
    EXPECT_EQ(machine.peek(0), 0x76);
}

}  // namespace
}  // namespace waka::board
