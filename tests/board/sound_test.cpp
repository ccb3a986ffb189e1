#include <gtest/gtest.h>

#include <algorithm>

#include "harness/programs.hpp"

namespace waka::board {
namespace {

/// Waveform 0 is constant 15, and waveform 1 counts 0 to 15 twice. The program only halts.
Machine silent_machine(Timing timing) {
    RomImage image = test::with_code({0x76});
    for (u8 step = 0; step < 32; ++step) {
        image.waves[step] = 0xff;
        image.waves[32 + step] = step;
    }
    Machine machine = test::machine_for(image, timing, {.sound = true});
    machine.poke(0x5001, 1);
    return machine;
}

TEST(BoardSound, GivesTheVoicesTenTenAndTwelveTStatesOfEachSample) {
    for (const auto& [volume, share] : {std::pair{0x5055, 10}, {0x505a, 10}, {0x505f, 12}}) {
        Machine machine = silent_machine(Timing::Board);
        machine.poke(volume, 0xf7);
        machine.run_frame();
        machine.run_frame();
        EXPECT_EQ(std::ranges::count(machine.samples(), 4 * share * 15 * 7), kSamplesPerFrame);
    }
}

TEST(BoardSound, PlaysTheSumJustMade) {
    Machine machine = silent_machine(Timing::Board);
    machine.poke(0x5045, 1);
    machine.poke(0x5053, 8);  // one step a sample
    machine.poke(0x5055, 1);
    machine.run_frame();
    for (int i = 0; i < kSamplesPerFrame; ++i) ASSERT_EQ(machine.samples()[i], 40 * ((i + 1) % 16)) << i;
}

TEST(BoardSound, RunsItsAccumulatorsInSilenceAndLetsThemBeWritten) {
    Machine machine = silent_machine(Timing::Board);
    machine.poke(0x5001, 0);
    machine.poke(0x5049, 5);
    machine.poke(0x5056, 3);
    machine.poke(0x505a, 15);
    machine.run_frame();
    EXPECT_EQ(machine.state().sound.phase[1], 0x50000U + 0x30 * kSamplesPerFrame);
    EXPECT_EQ(std::ranges::count(machine.samples(), 0), kSamplesPerFrame);
}

TEST(MameSound, IsSignedAndStandsStillInSilence) {
    Machine machine = silent_machine(Timing::Mame);
    machine.poke(0x5044, 5);
    machine.poke(0x5050, 1);
    machine.poke(0x505a, 2);
    machine.run_frame();
    EXPECT_EQ(machine.state().sound.phase[0], 0U);
    EXPECT_EQ(std::ranges::count(machine.samples(), (15 - 8) * 2 * 256 / 3), kSamplesPerFrame);
}

TEST(Sound, OfAWriteAfterVblankBelongsToTheNextFrame) {
    for (const Timing timing : test::kBothTimings) {
        // 12,671 NOPs, and then LD (5055),A, whose write cycle starts 6 T after VBLANK.
        Bytes code(12'671, 0x00);
        code.insert(code.end(), {0x32, 0x55, 0x50, 0x76});
        RomImage image = test::with_code(code);
        image.waves.fill(9);
        Machine machine = test::machine_for(image, timing, {.sound = true});
        machine.poke(0x5001, 1);
        machine.set_registers({.a = 3});
        machine.run_frame();
        EXPECT_EQ(std::ranges::count(machine.samples(), 0), kSamplesPerFrame);
        machine.run_frame();
        EXPECT_EQ(machine.samples()[0], timing == Timing::Board ? 4 * 10 * 9 * 3 : 256 / 2);
        EXPECT_EQ(machine.samples()[1], timing == Timing::Board ? 4 * 10 * 9 * 3 : 256);
    }
}

}  // namespace
}  // namespace waka::board
