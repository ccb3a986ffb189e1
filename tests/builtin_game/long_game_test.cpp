#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "base/crc32.hpp"
#include "builtin_game/bot.hpp"
#include "ghosts/lab.hpp"
#include "harness/harness.hpp"
#include "media/frame_trace.hpp"
#include "replay/launch.hpp"

namespace waka::test {
namespace {

using board::Timing;

/// A recording of this folder, played on the current image.
class Replay : public Arcade {
public:
    Replay(const char* name, Timing timing)
        : Arcade(timing), script_(replay::read_script(source_path("tests/builtin_game") / name)) {}

    /// Applies the next frame's inputs, or returns false at the end.
    bool begin_frame() {
        const u64 frame = machine.state().frame;
        for (; next_ < script_.inputs.size() && script_.inputs[next_].frame == frame; ++next_) {
            replay::perform(script_.inputs[next_].change, machine);
        }
        return frame < script_.frames.value();
    }

private:
    replay::Script script_;
    std::size_t next_ = 0;
};

/// What a program may not do to the board, watched instruction by instruction.
struct Conduct {
    u64 frames = 0, busy_t_states = 0, longest = 0, last_sprite_write = 0;
    u64 stray_writes = 0, halts = 0, overruns = 0;
    int lowest_sp = 0xffff;

    void watch_frame(board::Machine& machine) {
        static const u16 idle = address_of("idle_loop");
        static const u16 queue_reader = address_of("task_read_pointer");
        const u64 start = machine.state().frame * board::kFrameLength;
        bool entered = false;
        while (!entered || machine.state().cpu.pc != idle ||
               machine.peek(static_cast<u16>(0x4c00 | machine.peek(queue_reader))) < 0x80) {
            const board::Step& step = machine.step();
            entered = entered || step.kind == board::Step::Kind::Interrupt;
            watch_step(step, start);
            lowest_sp = std::min<int>(lowest_sp, machine.state().cpu.sp);
            if (step.ended_frame) {
                ++overruns;
                return;
            }
        }
        ++frames;
        busy_t_states += machine.state().clock - start;
        longest = std::max(longest, machine.state().clock - start);
        machine.run_frame();
    }

    void watch_step(const board::Step& step, u64 start) {
        if (step.kind == board::Step::Kind::Halted) ++halts;
        for (const board::Access& access : step.accesses()) {
            if (access.kind != board::Access::Kind::Write) continue;
            const int address = access.address;
            const bool sprite = (address & 0xfff0) == 0x4ff0 || (address & 0xfff0) == 0x5060;
            if (sprite) last_sprite_write = std::max(last_sprite_write, access.time() - start);
            const bool sprite_0_or_7 = sprite && ((address & 0xe) == 0 || (address & 0xe) == 0xe);
            if (address < 0x4000 || (address & 0xfc00) == 0x4800 || sprite_0_or_7) ++stray_writes;
        }
    }

    void expect_good() const {
        EXPECT_EQ(overruns, 0);
        EXPECT_EQ(stray_writes, 0);
        EXPECT_EQ(halts, 0);
        EXPECT_LT(last_sprite_write, 7665) << "the beam's first look at the sprites";
        EXPECT_GE(lowest_sp, 0x4f70);
        EXPECT_LT(busy_t_states / frames, 20'000);
        fmt::print("T-states in a frame: {} on average, {} at most\n", busy_t_states / frames, longest);
    }
};

class BothTimings : public testing::TestWithParam<Timing> {};
INSTANTIATE_TEST_SUITE_P(, BothTimings, testing::Values(Timing::Board, Timing::Mame),
                         [](const auto& run) { return run.param == Timing::Board ? "board" : "mame"; });

TEST_P(BothTimings, TheScriptedPlayerClearsTwoLevelsWithoutDying) {
    Replay game("two-levels.input", GetParam());
    while (game.begin_frame()) {
        ASSERT_FALSE(game.machine.run_frame());
        ASSERT_EQ(game.byte(0x4da5), 0) << game.machine.state().frame;
    }
    EXPECT_EQ(game.byte(0x4e13), 2);
    EXPECT_GE(game.score(), 2 * (240 * 10 + 4 * 50));
}

TEST_P(BothTimings, AScriptPassesThroughAGhost) {
    Replay game("pass-through.input", GetParam());
    Arcade before = game;
    while (game.begin_frame()) {
        before.machine.restore(game.machine.state());
        game.machine.run_frame();
    }
    int swaps = 0;
    for (int tile = 0x4d31; tile < 0x4d39; tile += 2) {
        if (game.word(tile) == before.word(0x4d39) && game.word(0x4d39) == before.word(tile)) ++swaps;
    }
    EXPECT_EQ(swaps, 1);
    EXPECT_NE(game.word(0x4d39), before.word(0x4d39));
    game.machine.run_frame();
    EXPECT_EQ(game.byte(0x4da4), 0);
}

TEST(LongGame, GivesMamesTrace) {
    constexpr u64 kLinesPerChecksum = 100;
    Replay game("two-levels.input", Timing::Mame);
    game.machine.set_outputs({.picture = true});
    media::FrameTracer tracer(game.machine);
    std::vector<u32> checksums;
    while (game.begin_frame()) {
        if (game.machine.state().frame % kLinesPerChecksum == 0) checksums.push_back(0);
        game.machine.run_frame();
        checksums.back() = crc32_of(bytes_of(tracer.trace(game.machine).line() + "\n"), checksums.back());
    }
    EXPECT_EQ(fmt::format(" {:08x}\n", fmt::join(checksums, "\n ")),
              contents_of(source_path("tests/builtin_game/two-levels.mame")));
}

TEST(LongGame, KeepsWithinItsFramesAndTreatsTheBoardWell) {
    Replay game("two-levels.input", Timing::Board);
    while (game.begin_frame() && !game.in_play()) game.machine.run_frame();
    Conduct conduct;
    while (game.begin_frame()) conduct.watch_frame(game.machine);
    conduct.expect_good();
}

TEST(LongGame, SoDoTheAttractModeAndALostTwoPlayerGame) {
    using namespace board::button;
    Arcade arcade(Timing::Board, 0xc0);
    arcade.run_until([&] { return arcade.booted(); });
    Conduct conduct;
    for (int frame = 0; frame < 1500; ++frame) conduct.watch_frame(arcade.machine);
    arcade.machine.set_buttons(kCocktail | kStart2);
    conduct.watch_frame(arcade.machine);
    arcade.machine.set_buttons(kCocktail);
    while (arcade.byte(0x4e00) == 3 && conduct.frames < 10'000) conduct.watch_frame(arcade.machine);
    EXPECT_EQ(arcade.byte(0x4e00), 1);
    conduct.expect_good();
}

TEST(LongGame, TheGhostLabPredictsEveryTurnOnSixLevels) {
    Arcade arcade = Arcade::ready();
    Arcade scout = arcade;
    ghosts::Lab lab;
    for (const board::Buttons held : clear_levels(scout, 6)) {
        arcade.run(1, held);
        lab.observe(arcade.machine.state());
    }
    EXPECT_GT(lab.tally().checked, 3000);
    EXPECT_EQ(lab.tally().missed, 0);
}

}  // namespace
}  // namespace waka::test
