#include <gtest/gtest.h>

#include <algorithm>

#include "harness/programs.hpp"

namespace waka::board {
namespace {

using test::machine_for;
using test::with_code;

TEST(MemoryMap, GivesEveryAddressExactlyOneRow) {
    for (unsigned address = 0; address <= 0xffff; ++address) {
        ASSERT_EQ(std::ranges::count_if(kMemoryMap, [&](const Region& row) { return row.contains(address); }),
                  1)
            << address;
    }
}

TEST(MemoryMap, ShowsRamThroughEveryMirror) {
    Machine machine = machine_for(with_code({0x12}), Timing::Board);
    for (const u16 address : {0x4000, 0x47ff, 0x4c00, 0x4fff}) {
        for (const u16 mirror : {0x2000, 0x8000, 0xa000}) {
            machine.poke(address | mirror, mirror >> 8);
            EXPECT_EQ(machine.peek(address), mirror >> 8);
            EXPECT_EQ(machine.without_mirrors(address | mirror), address);
        }
    }
    machine.poke(0x8000, 0);
    machine.poke(0x4800, 0);
    EXPECT_EQ(machine.peek(0x8000), 0x12);
    EXPECT_EQ(machine.peek(0xe800), 0xbf);
}

TEST(MemoryMap, ReadsPressedSwitchesAsZero) {
    Machine machine = machine_for(with_code({}), Timing::Board);
    machine.set_buttons(button::kLeft | button::kCoin1 | button::kStart1);
    EXPECT_EQ(machine.peek(0x503f), 0xdd);
    EXPECT_EQ(machine.peek(0xff60), 0xdf);
    EXPECT_EQ(machine.peek(0x5080), 0xc9);
    EXPECT_EQ(machine.peek(0x50c0), 0x00);
}

TEST(WaitStates, StretchOnlyReadsOfTheSharedBusThatStartInAnEvenTState) {
    struct Case {
        const char* name;
        Bytes code;
        int steps;
        u64 board, mame;
    };
    const std::vector<Case> cases{
        {"read from T 4", {0x7e}, 1, 8, 7},     {"read from T 11", {0x3e, 0x00, 0x7e}, 2, 14, 14},
        {"ROM read from T 4", {0x0a}, 1, 7, 7}, {"write from T 4", {0x77}, 1, 7, 7},
        {"fetch from T 4", {0xe9}, 2, 9, 8},
    };
    for (const Case& c : cases) {
        for (const Timing timing : test::kBothTimings) {
            Machine machine = machine_for(with_code(c.code), timing);
            machine.set_registers({.h = 0x4c});
            for (int i = 0; i < c.steps; ++i) machine.step();
            EXPECT_EQ(machine.state().clock, timing == Timing::Board ? c.board : c.mame) << c.name;
        }
    }
}

TEST(Vector, TakesAnyPortOnTheBoardButOnlyPortZeroInMame) {
    for (const Timing timing : test::kBothTimings) {
        Machine machine =
            machine_for(with_code({0x3e, 0x11, 0xd3, 0x00, 0x3e, 0x22, 0xd3, 0x01, 0x76}), timing);
        machine.run_frame();
        EXPECT_EQ(machine.state().interrupt.vector, timing == Timing::Board ? 0x22 : 0x11);
    }
}

TEST(Interrupt, StaysRequestedUntilTheLatchClearsIt) {
    Bytes code{0x31, 0x00, 0x4f, 0xed, 0x56, 0x3e, 0x01, 0x32, 0x00, 0x50, 0xfb, 0x76};
    code.resize(0x38);
    code.insert(code.end(), {0x04, 0xfb, 0xc9});  // inc b; ei; ret
    for (const Timing timing : test::kBothTimings) {
        Machine machine = machine_for(with_code(code), timing);
        machine.run_frame();
        for (int i = 0; i < 4 * 3; ++i) machine.step();
        EXPECT_EQ(machine.state().cpu.b, 3);
        machine.poke(0x5000, 0);
        machine.poke(0x5000, 1);
        EXPECT_FALSE(machine.interrupt_is_next());
    }
}

TEST(Interrupt, EntryCanEndAFrameOnTheBoardButNeverInMame) {
    Bytes code{0xed, 0x56, 0x3e, 0x01, 0x32, 0x00, 0x50, 0xfb, 0x76};
    code.resize(0x38);
    code.insert(code.end(), {0xfb, 0x00});  // ei; nop, and so into the handler again
    for (const Timing timing : test::kBothTimings) {
        Machine machine = machine_for(with_code(code), timing);
        int ended_by_entry = 0;
        while (machine.state().frame < 12) {
            z80::Registers registers = machine.state().cpu;
            registers.sp = 0x4f00;
            machine.set_registers(registers);
            const Step& step = machine.step();
            if (step.ended_frame && step.kind == Step::Kind::Interrupt) ++ended_by_entry;
        }
        EXPECT_EQ(ended_by_entry > 0, timing == Timing::Board);
    }
}

TEST(Watchdog, StartsFrameSixteenFromResetAndKeepsMostState) {
    for (const Timing timing : test::kBothTimings) {
        Machine machine = machine_for(with_code({0xed, 0x5e, 0x04, 0x76}), timing);  // im 2; inc b; halt
        machine.poke(0x4c00, 7);
        machine.poke(0x5003, 1);
        for (int frame = 0; frame < 16; ++frame) ASSERT_FALSE(machine.run_frame()) << frame;
        ASSERT_TRUE(machine.begin_frame());
        const State& state = machine.state();
        EXPECT_EQ(state.cpu.pc, 0);
        EXPECT_EQ(state.cpu.b, 1);
        EXPECT_EQ(state.cpu.im, timing == Timing::Board ? 0 : 2);
        EXPECT_EQ(state.latch.outputs, 0);
        EXPECT_EQ(machine.peek(0x4c00), 7);
    }
}

TEST(Watchdog, CountsSixteenFramesFromAResetThatWasAskedFor) {
    for (const Timing timing : test::kBothTimings) {
        Machine machine = machine_for(with_code({0x76}), timing);
        std::vector<int> bites;
        for (int frame = 0; frame < 30; ++frame) {
            if (frame == 5) machine.reset();
            if (machine.run_frame()) bites.push_back(frame);
        }
        EXPECT_EQ(bites, std::vector{21});
    }
}

TEST(Frames, CanBeSwallowedWholeByOneRunOfPrefixes) {
    for (const Timing timing : test::kBothTimings) {
        Machine machine =
            machine_for(with_code(Bytes(0x4000, 0xdd)), timing, {.picture = true, .sound = true});
        for (u16 address = 0x4000; address < 0x4800; ++address) machine.poke(address, 0xdd);
        machine.poke(0x4c00, 0xc7);  // rst 0, after 1 KB of open bus
        int empty_frames = 0;
        while (machine.state().frame < 12) {
            const Step& step = machine.step();
            ASSERT_LE(step.count, Step::kMaxAccesses);
            if (step.kind == Step::Kind::Nothing) ++empty_frames;
        }
        EXPECT_GT(empty_frames, 0);
    }
}

TEST(MsPacmanKit, SwitchesBanksForTheCpuButNotForAPeek) {
    RomImage image = test::random_image(3, &kMsPacmanKit);
    std::ranges::copy(Bytes{0x3a, 0x38, 0x00, 0x32, 0xff, 0x3f}, image.program.begin());
    Machine machine = machine_for(image, Timing::Board);
    EXPECT_EQ(machine.peek(0x0038), image.program[0x38]);
    EXPECT_EQ(machine.peek(0x2418), machine.peek(0x8000));
    EXPECT_NE(machine.state().kit.bank, kMsPacmanKit.bypass_bank);
    machine.step();
    EXPECT_EQ(machine.state().kit.bank, kMsPacmanKit.bypass_bank);
    EXPECT_EQ(machine.peek(0x2418), image.program[0x2418]);
    machine.step();
    EXPECT_NE(machine.state().kit.bank, kMsPacmanKit.bypass_bank);
}

}  // namespace
}  // namespace waka::board
