#include <fmt/format.h>

#include "bench.hpp"

namespace waka::debug {
namespace {

TEST(Editing, RomChangesRunAndGoingBackUndoesThem) {
    Bench bench(kTicker);
    bench.run("frame 2");
    EXPECT_EQ(bench.run("asm 0x27 dec (hl)"), "   0027  35           dec (hl)\n");
    EXPECT_EQ(bench.run("frame 2; print [0x4c01]"), "= 0x0 (0)\n") << "2 up, 2 down";
    EXPECT_EQ(bench.run("goto 0; x 0x27 1"), "0027: 34\n");
    EXPECT_EQ(bench.run("goto 3; x 0x8027 1"), "8027: 35\n");
    EXPECT_EQ(bench.run("step 3; set w[0x100] = 0x1234; step; back 2; x 0x100 2"), "0100: 00 00\n");
    EXPECT_EQ(bench.run("step; x 0x100 2"), "0100: 34 12\n");
}

TEST(Editing, AsmTakesSymbolsExpressionsAndItsOwnAddress) {
    Bench bench(kTicker);
    bench.run(
        "label 4c01 count; asm 0x200 ld a,(count + 2 * 3); asm . jr $-3; asm . ld hl,(1+2)*3; asm . jp 2a26; "
        "asm 4c80 rst 20h");
    EXPECT_EQ(bench.run("x 0x200 11"), "0200: 3a 07 4c 18 fb 21 09 00 c3 26 2a\n");
    EXPECT_EQ(bench.run("x 4c80 1"), "4c80: e7\n");
}

TEST(Editing, AsmTakesAssemblersHabitsAndDoubtsDecimalAddresses) {
    Bench bench(kTicker);
    EXPECT_EQ(bench.run("asm 0x200 db 'A' + 1, %1010; asm . dw 4e14+1; x 0x200 4"), "0200: 42 0a 15 4e\n");
    EXPECT_THAT(execute(bench.engine, "asm 0x200 call 2959").warnings,
                testing::Contains(HasSubstr("write 0x2959")));
}

TEST(Editing, FindFillDumpAndLoad) {
    const test::ScratchFolder folder;
    const std::string file = '"' + (folder / "bytes").string() + '"';
    Bench bench(kTicker);
    EXPECT_EQ(bench.run("find 32 ?? 50"), "0007\n003a\n0048\n004d\n");
    EXPECT_EQ(bench.run("find in 0x30..0x49 3200 50"), "003a\n");
    bench.run("fill 4c10..4c12 0x41; dump " + file + " 4c0f..4c13; load " + file + " 0x300");
    EXPECT_EQ(test::contents_of(folder / "bytes"), std::string("\0AAA\0", 5));
    EXPECT_EQ(bench.run("find \"AAA\""), "0301\n4c10\n");
    EXPECT_THAT(bench.run("load " + file + " 47fe"), HasSubstr("nothing at 4800"));
    EXPECT_EQ(bench.run("x 47fe 1"), "47fe: 00\n");
}

TEST(Editing, APaintedPixelShowsWhereItWasPut) {
    roms::RomSet set = set_with({{0, "76"}});
    set.image.lookup[2] = 5;
    Bench bench(set);
    bench.run("frame; paint tile 0 1,6 2");
    EXPECT_EQ(bench.run("art tile 0"),
              "........\n........\n........\n........\n........\n........\n.2......\n........\n");
    const board::Picture picture = bench.engine.picture();
    EXPECT_EQ(picture.index_at(8 + 1, 16 + 6), 5);
    EXPECT_EQ(picture.index_at(8 + 6, 16 + 1), 0);
    for (int at = 0; at < 256; at += 7)
        bench.run(fmt::format("paint sprite 63 {},{} {}", at % 16, at / 16, 1 + at % 3));
    const std::string art = bench.run("art sprite 63");
    for (int at = 0; at < 256; ++at) EXPECT_EQ(art[at + at / 16], at % 7 == 0 ? '1' + at % 3 : '.') << at;
}

TEST(RamSearch, NarrowsByValueAndByChange) {
    Bench bench(kTicker);
    EXPECT_EQ(bench.run("frame 2; search start"), "Candidates: 3072\n");
    EXPECT_EQ(bench.run("search changed"), "Candidates: 0\n");
    EXPECT_EQ(bench.run("search undo; frame; search by 1; frame; search more; search same; search list"),
              "4c00  03, was 03\n4c01  04, was 04\n");
    EXPECT_EQ(bench.run("search != 3; goto 1; search less; search == 1 + 1; search list"),
              "4c01  02, was 02\n");
}

TEST(Freezing, HoldsUntilItIsThawedOrUndone) {
    Bench bench(kTicker);
    EXPECT_EQ(bench.run("frame 2; freeze w[4c00] = 0x0100; frame 40; x 4c00 2"), "4c00: 01 02\n");
    EXPECT_EQ(bench.run("thaw 4c01; frame 3; x 4c00 2"), "4c00: 01 05\n");
    EXPECT_EQ(bench.run("freeze"), "4c00 = 00\n");
    EXPECT_EQ(bench.run("goto 0; freeze"), "Nothing is frozen.\n");
}

TEST(Actions, ALogpointPrintsAndStopsNothing) {
    Bench bench(kTicker);
    bench.run("frame");
    execute(bench.engine, R"(log 0x27 if [hl] > 1 "{{{[hl]}; at {hl:x}")");
    EXPECT_THAT(bench.run("frame 3"), testing::StartsWith("{2; at ec01\n{3; at ec01\n=> "));
    EXPECT_EQ(bench.stop_reason, "end of frame");
    bench.run("reverse-continue");
    EXPECT_EQ(bench.stop_reason, "the timeline starts here");
}

TEST(Actions, ChangeTheMachineAndAFailureStopsTheRun) {
    Bench bench(kTicker);
    execute(bench.engine, "watch 4c00 do set [4c00] = 0; continue");
    execute(bench.engine, "break 0x20 do backtrace; assert [0x4c01] < 30; c");
    EXPECT_THAT(
        bench.run("frame 100"),
        HasSubstr(
            "breakpoint 2: the assertion `[0x4c01] < 30` is false in frame 30\n  [0x4c01] is 0x1e (30)"));
    EXPECT_EQ(bench.pc(), 0x20);
    EXPECT_THAT(bench.run("actions 2 print [0x4c01]; continue"), testing::StartsWith("= 0x1f (31)\n"))
        << "this `continue` is a command";
    EXPECT_EQ(bench.stop_reason, "breakpoint 2 at 0020");
    EXPECT_THAT(bench.run("display [0x4c01] * 2; continue"), HasSubstr("1: [0x4c01] * 2 = 0x40 (64)\n=> "));
}

TEST(Actions, AreNotDoneTwiceAfterGoingBack) {
    Bench bench(kTicker);
    execute(bench.engine, "break 0x20 do set [0x4c10] = [0x4c10] + 1; continue");
    for (int round = 0; round < 3; ++round) EXPECT_EQ(bench.run("goto 0; frame 4; x 4c10 1"), "4c10: 04\n");
}

// From Zilog's manual: CALL 17, RET 10, LD HL 10 and INC (HL) 11 T-states.
TEST(Profile, InclusiveTimeHasTheCalleesAndNoInterrupts) {
    Bench bench(kTicker);
    bench.run("frame 5");
    const std::string report = bench.run("profile 2");
    const std::size_t second = report.find("inclusive");
    EXPECT_THAT(report.substr(0, second), testing::ContainsRegex(" 54 +0.1% +27 +2  0020\n"));
    EXPECT_THAT(report.substr(second), testing::ContainsRegex(" 116 +0.1% +58 +2  0020\n"));
    EXPECT_THAT(report.substr(second), testing::ContainsRegex(" 62 +0.1% +31 +2  0024\n"));
}

}  // namespace
}  // namespace waka::debug
