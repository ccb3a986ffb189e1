#include "bench.hpp"
#include "board/kits/kits.hpp"

namespace waka::debug {
namespace {

using testing::EndsWith;

TEST(Stops, ABreakpointStopsBeforeItsInstruction) {
    Bench bench(kTicker);
    // 10 + 8 + 7 + 13 + 4 T-states, then two calls of 17.
    EXPECT_THAT(bench.run("break 0x24; continue"),
                EndsWith("\nstopped: pc=0024 frame=0 cycle=76 breakpoint 1 at 0024\n"));
    EXPECT_THAT(bench.run("continue"), HasSubstr("pc=0024 frame=1 "));
    EXPECT_THAT(bench.run("disable; continue 2"), HasSubstr("frame=2 "));
    EXPECT_THAT(bench.run("enable 1; continue 2"), HasSubstr("pc=0024 frame=3 "));
    EXPECT_THAT(bench.run("delete; continue 2"), EndsWith("end of frame\n"));
}

TEST(Stops, ConditionsAndCountsPassOverHits) {
    Bench bench(kTicker);
    EXPECT_THAT(bench.run("break 0x8024 if [0x4c00] >= 2; ignore 1 2; continue"),
                HasSubstr("pc=0024 frame=4 "));
    EXPECT_THAT(bench.run("breakpoints"), HasSubstr("hits: 3"));
    EXPECT_THAT(bench.run("condition 1 frame == 7; continue"), HasSubstr("frame=7 "));
    EXPECT_THAT(bench.run("condition 1 1 / (frame - 9) > 5; continue"),
                testing::AllOf(HasSubstr("division by zero"), HasSubstr("frame=9 ")));
}

TEST(Stops, TheInstructionAfterAHaltStopsOnlyWhenItRuns) {
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        Bench bench(kTicker, timing);
        EXPECT_THAT(bench.run("break 0xf; continue"), HasSubstr("pc=000f frame=1 "));
        EXPECT_EQ(bench.run("print [0x4c00]"), "= 0x1 (1)\n");
    }
}

TEST(Stops, WatchpointsSeeThroughMirrors) {
    Bench bench(kTicker);
    EXPECT_THAT(bench.run("watch 0x4c01; continue"), HasSubstr("pc=0028 frame=0 "));
    EXPECT_EQ(bench.stop_reason, "watchpoint 1: 0027 wrote 01 to 4c01 through ec01");
    EXPECT_THAT(bench.run("delete; rwatch 0x6bff..0x6c00; continue"), HasSubstr("003d read 00 from 4c00"));
    EXPECT_THAT(bench.run("delete; watch 0x50c0 if a == 3; continue"), HasSubstr("pc=004b frame=3 "));
    EXPECT_THAT(bench.run("delete; watch 0x5038; continue"), HasSubstr("004d wrote 01 to 5000"));
    EXPECT_THAT(bench.run("delete; watch 0x5001; rwatch 0x38; continue 3"), EndsWith("end of frame\n"));
}

TEST(Stops, BreakWhenWaitsForTheConditionToBecomeTrue) {
    Bench bench(kTicker);
    EXPECT_THAT(bench.run("break when [0x4c00] & 2; continue"), HasSubstr("frame=2 "));
    EXPECT_FALSE(bench.state().in_frame);
    EXPECT_THAT(bench.run("step 3; continue"), HasSubstr("frame=6 "));
    EXPECT_THAT(bench.run("reverse-continue"), HasSubstr("frame=2 "));
    EXPECT_THAT(bench.run("continue"), HasSubstr("frame=6 "));
}

TEST(Stops, BreakWhenCanNameTheFirstFrame) {
    Bench bench(kTicker);
    bench.run("break when [0x4c00] == 0; break when frame == 0; continue 3");
    EXPECT_EQ(bench.stop_reason, "breakpoint 2: frame == 0 became true");
    EXPECT_THAT(bench.run("frame 2; reverse-continue"), HasSubstr("frame == 0 became true"));
}

TEST(Stops, CodeInTheRomsMirrorKeepsItsNames) {
    for (const board::Kit* kit : {&board::kNoKit, &board::kMsPacmanBootlegKit}) {
        roms::RomSet set = set_with({{0, "c3 43 80"}});  // jp 8043
        set.family = roms::Family::PacMan;
        set.image.kit = kit;
        Bench bench(set);
        EXPECT_EQ(bench.run("step; backtrace"),
                  kit == &board::kNoKit ? "#0  8043 <queue_task+1>\n" : "#0  8043\n");
    }
}

TEST(Stops, InfoListsThemAsInGdb) {
    Bench bench(kTicker);
    EXPECT_EQ(bench.run("break 0x24; info breakpoints"), "1: break 0024\ncatching: watchdog\n");
}

TEST(Stops, OnlyTheWatchdogIsCaughtAtFirst) {
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        Bench bench(kTicker, timing);
        EXPECT_THAT(bench.run("continue"), HasSubstr("pc=0000 frame=21 "));
        EXPECT_EQ(bench.stop_reason, "watchdog reset: last fed at 0048 in frame 5");
        EXPECT_THAT(bench.run("continue"), HasSubstr("not fed in the last 16 frames"));
        EXPECT_THAT(bench.run("uncatch watchdog; continue 40"), EndsWith("end of frame\n"));
        EXPECT_THAT(bench.run("break 0; continue"), HasSubstr("pc=0000 frame=85 "));
    }
}

TEST(Stops, EachHardwareEventCanBeCaught) {
    EXPECT_THAT(Bench(kTicker).run("catch interrupt; continue"), HasSubstr("pc=0038 frame=1 "));
    EXPECT_THAT(Bench(kTicker).run("catch scanline 100; continue; continue; print scanline * 1000 + frame"),
                HasSubstr("(100001)"));
    // ld sp,4ff2; ld a,7; out (5),a; ld (8123),a; ld (4ff4),a; push af; halt
    const Code code{{0, "31 f2 4f  3e 07  d3 05  32 23 81  32 f4 4f  f5  76"}};
    EXPECT_THAT(Bench(code).run("catch port; continue"), HasSubstr("0005 sent 07 to port 05"));
    EXPECT_THAT(Bench(code).run("catch rom-write; continue"), HasSubstr("0007 wrote 07 to 0123"));
    EXPECT_THAT(Bench(code).run("catch stack; continue"), HasSubstr("000d wrote 07 to 4ff1"));
    EXPECT_THAT(Bench(code).run("continue 3"), EndsWith("end of frame\n"));
}

TEST(Stops, IdleLoopsHideNothing) {
    const Code spins{{0, "3a 00 4c  18 fb"}};  // ld a,(4c00); jr 0
    EXPECT_THAT(Bench(spins).run("break 3 if cycle > 30000; continue"), HasSubstr("frame=0 cycle=30013 "));
    EXPECT_THAT(Bench(spins).run("rwatch 0x4c00 if cycle > 30000; continue"),
                HasSubstr("frame=0 cycle=30013 "));
    EXPECT_THAT(Bench(spins).run("step 2000; set pc = 0x10; back 2000; break 0x11; continue"),
                HasSubstr("cycle=25004 "));
    // Only R tells one round from the next: ld a,r; cp 7f; jr z,0010; xor a; jr 0
    EXPECT_THAT(Bench(Code{{0, "ed 5f  fe 7f  28 0a  af  18 f7"}, {0x10, "00"}})
                    .run("set r = 1; break 0x10; continue 1"),
                HasSubstr("pc=0010 frame=0 "));
}

TEST(Stepping, GoesByInstructionScanlineAndFrame) {
    Bench bench(kTicker);
    EXPECT_THAT(bench.run("step"), EndsWith("\nstopped: pc=0003 frame=0 cycle=10 step\n"));
    EXPECT_THAT(bench.run("step 3"), HasSubstr("pc=000a frame=0 cycle=38 "));
    EXPECT_THAT(bench.run("scanline 2; print cycle / 4"), HasSubstr("(96)"));
    EXPECT_THAT(bench.run("frame"), HasSubstr("frame=0 "));
    EXPECT_THAT(bench.run("frame 3"), HasSubstr("frame=3 "));
    EXPECT_THAT(bench.run("until 0x27"), HasSubstr("pc=0027 frame=4 "));
    EXPECT_THAT(bench.run("break 0x24; goto 9"), HasSubstr("frame=9 "));
    EXPECT_EQ(bench.run("goto 2; print [0x4c00]"), "= 0x2 (2)\n");
}

TEST(Stepping, NextGoesOverCallsHaltsAndRepeats) {
    Bench bench(kTicker);
    EXPECT_THAT(bench.run("until 0xb; next"), HasSubstr("pc=000e frame=0 "));
    EXPECT_THAT(bench.run("next"), HasSubstr("pc=000f frame=1 "));
    EXPECT_THAT(bench.run("next"), HasSubstr("pc=000b frame=1 "));
    EXPECT_THAT(bench.run("break 0x27; next"), HasSubstr("breakpoint 1"));
    EXPECT_THAT(bench.run("finish"), HasSubstr("pc=0023 "));
    EXPECT_THAT(bench.run("finish"), HasSubstr("pc=000e "));
    EXPECT_THAT(bench.run("finish"), HasSubstr("no call"));
    // ld bc,3; ldir
    EXPECT_THAT(Bench(Code{{0, "01 03 00  ed b0"}}).run("next; next"),
                HasSubstr("pc=0005 frame=0 cycle=68 "));
}

TEST(Stepping, NextGoesOverRecursion) {
    // ld sp,4fc0; ld b,4; call 0010; halt.  0010: dec b; call nz,0010; ret
    Bench bench(Code{{0, "31 c0 4f  06 04  cd 10 00  76"}, {0x10, "05  c4 10 00  c9"}});
    EXPECT_THAT(bench.run("until 0x11; next"), HasSubstr("pc=0014 "));
    EXPECT_EQ(bench.state().cpu.sp, 0x4fbe);
}

TEST(Stepping, ARunCanBeInterruptedAndTakesNewBreakpointsAsItPlays) {
    Bench bench(kTicker);
    execute(bench.engine, "continue");
    for (int frames = 0; frames < 3; ++frames)
        EXPECT_EQ(reply_to(bench.engine, bench.engine.advance({})).text, "");
    EXPECT_THAT(reply_to(bench.engine, bench.engine.interrupt()).text,
                testing::ContainsRegex("frame=2 cycle=[0-9]+ interrupted"));
    execute(bench.engine, "continue");
    bench.engine.advance({});
    execute(bench.engine, "break 0x24");
    EXPECT_THAT(reply_to(bench.engine, bench.engine.advance({})).text, HasSubstr("pc=0024 frame=4 "));
}

}  // namespace
}  // namespace waka::debug
