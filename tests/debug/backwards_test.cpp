#include <fmt/format.h>

#include <random>

#include "bench.hpp"
#include "board/kits/kits.hpp"
#include "media/png.hpp"
#include "replay/launch.hpp"

namespace waka::debug {
namespace {

constexpr std::string_view kEventfulScript = "2 coin1\n3 poke 4c00=02 5040=05\n4 reset\n7 dsw 11\n9 -\n";
constexpr std::string_view kStartGame = "400 coin1\n405 -\n450 start1\n455 -\n";

struct BothTimings : testing::TestWithParam<board::Timing> {};
INSTANTIATE_TEST_SUITE_P(Backwards, BothTimings, testing::Values(board::Timing::Board, board::Timing::Mame),
                         [](const auto& each) { return std::string(name_of(each.param)); });

/// Random bytes halt, take interrupts, write to everything and starve the watchdog.
roms::RomSet random_set(std::mt19937& random, const board::Kit* kit) {
    roms::RomSet set{.name = "random"};
    set.image.kit = kit;
    for (u8& byte : set.image.program) byte = static_cast<u8>(random());
    return set;
}

void expect_round_trip(Bench& bench, u64 steps) {
    const board::State before = bench.state();
    bench.run(fmt::format("step {}", steps));
    const board::State after = bench.state();
    bench.run(fmt::format("back {}", steps));
    ASSERT_TRUE(bench.state() == before) << steps << " steps from cycle " << before.clock;
    bench.run(fmt::format("step {}", steps));
    ASSERT_TRUE(bench.state() == after) << steps << " steps from cycle " << before.clock;
}

TEST_P(BothTimings, StepsForwardAndBackRestoreTheWholeState) {
    std::mt19937 random(1);
    for (const roms::RomSet& set : {set_with(kTicker), random_set(random, &board::kNoKit),
                                    random_set(random, &board::kMsPacmanKit), roms::load({})}) {
        Bench bench(set, GetParam(), kEventfulScript);
        bench.run("uncatch watchdog");
        while (bench.state().frame < 40 && !HasFatalFailure()) {  // past two watchdog resets
            expect_round_trip(bench, 1 + random() % (random() % 2 == 0 ? 30'000 : 30));
            // Single steps over the frame's end, its inputs, any reset and the interrupt.
            bench.run("frame; back 2");
            for (int i = 0; i < 5; ++i) expect_round_trip(bench, 1);
        }
    }
}

TEST_P(BothTimings, BackReturnsToAStopAtAFramesFirstInstruction) {
    Bench bench(Code{{0, "18 fe"}}, GetParam(), "2 coin1\n");
    bench.run("frame 2; break 0; continue; delete");
    ASSERT_TRUE(bench.state().in_frame);
    expect_round_trip(bench, 1);
    bench.run("continue");  // to the watchdog's reset
    expect_round_trip(bench, 3);
}

TEST_P(BothTimings, ReverseContinueStopsWhereContinueDid) {
    Bench bench(kTicker, GetParam(), kEventfulScript);
    bench.run(
        "break 0x24 if frame % 3 == 0; watch 0x4c00 if frame & 1; break when frame % 7 == 6; catch "
        "interrupt");
    std::vector<std::pair<std::string, board::State>> stops;
    while (bench.state().frame < 30) {
        const std::string said = bench.run("continue");
        stops.emplace_back(said, bench.state());
    }
    for (auto stop = stops.rbegin() + 1; stop != stops.rend(); ++stop) {
        ASSERT_EQ(bench.run("reverse-continue"), stop->first);
        ASSERT_TRUE(bench.state() == stop->second);
    }
    EXPECT_THAT(bench.run("reverse-continue"), HasSubstr("pc=0000 frame=0 cycle=0 the timeline starts here"));
}

TEST_P(BothTimings, LookingNeverChangesTheRun) {
    std::mt19937 random(2);
    roms::RomSet set = random_set(random, &board::kMsPacmanKit);
    board::Machine plain(std::make_shared<board::Roms>(set.image), GetParam());
    Bench bench(set, GetParam());
    bench.run("uncatch watchdog; rwatch 0..0xffff if [0x38] + w[0x3ff8] < 0; break 0x3ff8 if [0x8000] < 0");
    for (int frame = 0; frame < 20; ++frame) {
        bench.run(
            "step 50; x 0x3ff0 16; dis 0x38; print [0x3ff8]; backtrace; cycles; writes; why inky; profile 2; "
            "frame");
        plain.run_frame();
        ASSERT_TRUE(bench.state() == plain.state()) << frame;
    }
}

TEST(Backwards, LastwriteGoesToTheWriter) {
    Bench bench(kTicker);
    EXPECT_THAT(bench.run("frame 4; lastwrite 0x4c01"), HasSubstr("pc=0027 frame=3 "));
    EXPECT_THAT(bench.run("lastwrite 0x4c01"), HasSubstr("about to write 03 to 4c01"));
    EXPECT_THAT(bench.run("step; lastwrite 0xcc01"), HasSubstr("pc=0027 frame=2 "));
    const board::State before = bench.state();
    EXPECT_THAT(bench.run("lastwrite 0x4c02"), HasSubstr("no instruction has written 4c02"));
    EXPECT_TRUE(bench.state() == before);
}

TEST(Backwards, ReachesThroughTenMinutes) {
    // Writes 4c00 once, and then only halts and is reset: ld a,(4c00); or a; jr nz,+4; inc a; ld (4c00),a;
    // halt
    Bench bench(Code{{0, "3a 00 4c  b7  20 04  3c  32 00 4c  76"}});
    bench.run("uncatch watchdog; goto 18500; goto 37000");
    ASSERT_EQ(bench.state().shown_frame(), 37000U);
    EXPECT_THAT(bench.run("lastwrite 0x4c00"), HasSubstr("pc=0007 frame=0 "));
}

TEST(Backwards, AChangeInThePastStartsANewFuture) {
    Bench bench(kTicker);
    bench.run("frame 4; set [0x4c10] = 9; frame; goto 1; until 0x40; set a = 0x20; goto 4");
    EXPECT_EQ(bench.run("print [0x4c00]"), "= 0x23 (35)\n");
    EXPECT_EQ(bench.run("print [0x4c10]"), "= 0x0 (0)\n");
    EXPECT_EQ(bench.run("goto 1; print [0x4c00]"), "= 0x1 (1)\n");
    EXPECT_EQ(bench.run("frame 3; print [0x4c00]"), "= 0x23 (35)\n");
}

TEST(Backwards, ARecordingAcrossRewindsReplaysAndPicturesAgree) {
    const test::ScratchFolder folder;
    Bench bench(roms::load({}), board::Timing::Board, kStartGame);
    bench.run("frame 700; hold left; frame 50; back 100000; frame; hold right up; set [lives] = 5; frame 60");
    bench.run(fmt::format("record {0}/run.input; screenshot '{0}/a b.png'; save {0}/end.state",
                          folder.path().string()));

    const replay::Launch launch = replay::launch({.input = folder / "run.input"});
    replay::Timeline again = launch.timeline(replay::Timeline::Snapshots::Off);
    again.machine().set_outputs({.picture = true});
    for (u64 frame = 0; frame < *launch.script.frames; ++frame) again.run_frame();
    EXPECT_TRUE(again.state() == bench.state());
    EXPECT_TRUE(media::read_png(folder / "a b.png") == media::to_image(again.machine().picture()));
    EXPECT_TRUE(replay::launch({.state = folder / "end.state"}).machine.state() == bench.state());
}

TEST(Backwards, TheGhostsAreTheSameHoweverAMomentIsReached) {
    Bench bench(roms::load({}), board::Timing::Board, kStartGame);
    const auto view = [&] {
        return bench.run("ghosts") + bench.run("why blinky") + bench.run("print blinky.target.x");
    };
    EXPECT_THAT(bench.run("break when blinky.mode == chase; continue 3000"), HasSubstr("became true"));
    const std::string first = view();
    EXPECT_THAT(first, HasSubstr("chase"));
    bench.run("step 200");
    EXPECT_EQ(view(), first);
    bench.run("frame 30; reverse-continue");
    EXPECT_EQ(view(), first);
}

TEST(Backwards, APassThroughIsFoundFromEitherSide) {
    // The game is frozen in a loop in RAM, and the script makes Pac-Man and Blinky swap tiles.
    Bench bench(
        roms::load({}), board::Timing::Board,
        std::string(kStartGame) + "802 poke 4d39=2c 4d3a=2e 4d31=2c 4d32=2f\n803 poke 4d3a=2f 4d32=2e\n");
    bench.run("frame 800; set w[0x4f00] = 0xfe18; set pc = 0x4f00; set iff1 = 0; break when pass_through");
    EXPECT_THAT(bench.run("continue 10"), HasSubstr("frame=803 "));
    EXPECT_EQ(bench.run("back; print pass_through"), "= 0x0 (0)\n");
    EXPECT_THAT(bench.run("continue 10"), HasSubstr("frame=803 "));
    EXPECT_THAT(bench.run("frame 5; reverse-continue"), HasSubstr("frame=803 "));
    EXPECT_THAT(bench.run("ghosts"), HasSubstr("PASSED THROUGH"));
}

TEST(Backwards, ATimelineMayStartInMidFrame) {
    Bench played(roms::load({}), board::Timing::Board, kStartGame);
    played.run("frame 700; step 100");
    Bench bench(roms::load({}));
    bench.timeline = replay::Timeline(played.timeline.machine());
    bench.engine.attach();
    EXPECT_EQ(bench.run("print level"), "= 0x1 (1)\n");
    expect_round_trip(bench, 20'000);
    EXPECT_THAT(bench.run("back 20001"), HasSubstr("the timeline starts here"));
    EXPECT_TRUE(bench.state() == played.state());
}

TEST(Backwards, AnEngineAttachesToAGameInPlay) {
    Bench bench(kTicker);
    bench.timeline.machine().set_outputs({.picture = true, .sound = true});
    for (int frame = 0; frame < 5; ++frame) bench.timeline.run_frame();
    bench.engine.attach();
    EXPECT_THAT(bench.run("lastwrite 0x4c00; backtrace"), HasSubstr("interrupted by 0038"));
    EXPECT_EQ(bench.engine.frames_reached(), std::make_pair(u64{0}, u64{5}));
    bench.engine.seek(1);
    EXPECT_EQ(bench.run("print [0x4c00]"), "= 0x1 (1)\n");
    EXPECT_TRUE(bench.timeline.machine().outputs().sound);
}

}  // namespace
}  // namespace waka::debug
