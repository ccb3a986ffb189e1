#include <fmt/format.h>

#include "bench.hpp"

namespace waka::debug {
namespace {

using testing::ElementsAre;

TEST(Commands, SetChangesRegistersAndMemory) {
    Bench bench(kTicker);
    bench.run("set hl = 0x4c10; set w[hl + 0x8000]=0x1234; set [hl + 2] = -1; set F.C=1; set de' = 7");
    EXPECT_EQ(bench.run("x hl 3"), "4c10: 34 12 ff\n");
    EXPECT_THAT(bench.run("regs"),
                testing::AllOf(HasSubstr("af=0041 "), HasSubstr(" hl=4c10 "), HasSubstr("de'=0007")));
    EXPECT_THAT(bench.run("frame; set pc = 0x20; set [0x5000] = 0; step"), HasSubstr("pc=0024 "));
    EXPECT_THAT(bench.run("reset"), HasSubstr("stopped: pc=0000 "));
    EXPECT_THAT(bench.run("frame; reset"), HasSubstr("stopped: pc=0000 "));
}

TEST(Commands, AMistakeIsPointedAtAndChangesNothing) {
    const std::map<std::string, std::string> mistakes{
        {"stpe", "Did you mean `step`?"},
        {"step 2 3", "    step 2 3\n           ^\n  Write `step [N]`."},
        {"step -1", "the count cannot be"},
        {"break", "an address is missing"},
        {"break 0123", "0x123 or 123"},
        {"break 0x10000", "an address cannot be"},
        {"break 3 if", "a value is missing"},
        {"break 3 if a = 1", "`==`"},
        {"break main.c:3", "sdcc --debug"},
        {"watch 9..3", "ends before it starts"},
        {"delete 4", "no breakpoint"},
        {"catch watchdgo", "Did you mean `watchdog`?"},
        {"catch scanline 264", "0 to 263"},
        {"print 1 / 0", "division by zero"},
        {"set a = 256", "the value cannot be"},
        {"set a 1", "`=`"},
        {"set lives = 1", "`set [NAME] = VALUE`"},
        {"set w[0x47ff] = 1", "nothing at 4800"},
        {"asm 3 ld q,1", "the Z80 has no `ld q,1`"},
        {"asm 3 clal 1", "Did you mean `call`?"},
        {"asm 3 ld a,256", "256 does not fit"},
        {"asm 3 ld hl,pc", "no constant"},
        {"asm 3 jr 0x100", "too far"},
        {"asm 0x47ff ld a,1", "nothing at 4800"},
        {"fill 0x47f0..0x4810 1", "nothing at 4800"},
        {"freeze [3] = 1", "not RAM"},
        {"thaw 4c00", "not frozen"},
        {"search less", "`search start`"},
        {"find 3g", "not bytes in hex"},
        {"label 3 hl", "another meaning"},
        {"label 3 9lives", "no digit first"},
        {"break 3 do step", "cannot do this"},
        {"break 3 do dump x 0..1", "cannot do this"},
        {"log 3 \"{nowhere}\"", "nowhere"},
        {"paint tile 0 8,0 1", "X cannot be"},
        {"cheat lives", "`cheats FILE`"},
        {"hold lfet", "Did you mean `left`?"},
        {"why sue", "blinky pinky inky clyde"},
        {"save \"a", "never closed"},
        {"trace /no/such/folder/file", "/no/such/folder"},
        {"print " + std::string(kLongestCommand, '1'), "characters long"},
    };
    Bench bench(kTicker);
    const board::State before = bench.state();
    for (const auto& [line, message] : mistakes) {
        const Reply reply = execute(bench.engine, line);
        EXPECT_THAT(reply.error, HasSubstr(message)) << line;
        EXPECT_FALSE(bench.engine.busy()) << line;
    }
    EXPECT_TRUE(bench.state() == before);
    EXPECT_TRUE(bench.engine.breakpoints().all().empty());
}

TEST(Commands, OnlyThoseThatMoveEndWithAStoppedLine) {
    Bench bench(kTicker);
    for (const char* line :
         {"step", "until 0x24", "finish", "next", "frame 2", "continue 1", "scanline", "back",
          "lastwrite 0x4c00", "reverse-continue", "goto 1", "reset", "STEP # comment"}) {
        const std::string said = "\n" + bench.run(line);
        EXPECT_EQ(said.find("\nstopped: pc="), said.rfind('\n', said.size() - 2)) << line;
    }
    for (const char* line :
         {"help", "regs", "dis", "x 0", "backtrace", "cycles", "writes", "ghosts", "why inky", "profile",
          "coverage", "break 3", "set a = 1", "hold -", "breakpoints", "names", "p[0]"}) {
        const std::string said = bench.run(line);
        EXPECT_THAT(said, testing::AllOf(Not(HasSubstr("stopped:")), Not(HasSubstr("error")))) << line;
    }
}

TEST(Commands, CyclesShowsTheWaitOfAReadFromSharedRam) {
    // nop; nop; ld a,(4c00). The read starts at T-state 18, which is even, so on the board it waits.
    const Code code{{0, "00 00 3a 00 4c"}};
    EXPECT_THAT(Bench(code, board::Timing::Board).run("step 3; cycles"),
                testing::AllOf(HasSubstr("14 T-states from cycle 8"),
                               HasSubstr("  10  read         4c00     00    1      20\n")));
    EXPECT_THAT(Bench(code).run("step 4; back; cycles"), HasSubstr("13 T-states from cycle 8"));
}

TEST(Commands, WritesListsThisFramesHardwareWrites) {
    Bench bench(kTicker);
    bench.run("frame 2");
    std::vector<int> addresses;
    for (const HardwareWrite& write : bench.engine.inspector().frame_writes())
        addresses.push_back(write.address);
    EXPECT_THAT(addresses, ElementsAre(0x5000, 0x50ff, 0x5000));
    EXPECT_THAT(bench.run("step; writes"), HasSubstr("Nothing"));
}

TEST(Commands, ProfileAndCoverageLookBack) {
    Bench bench(kTicker);
    const board::State before = (bench.run("frame 4; step 5"), bench.state());
    // 0024 takes 10 + 11 + 10 T-states, and has been called in frames 0 to 3.
    EXPECT_THAT(bench.run("profile"), testing::ContainsRegex(" 124 +0.1% +24 +4  0024\n"));
    const test::ScratchFolder folder;
    EXPECT_THAT(bench.run("coverage " + (folder / "map").string()), HasSubstr("53 bytes of ROM ran"));
    EXPECT_THAT(test::contents_of(folder / "map"),
                testing::StartsWith("0000-0010 code\n0011-001f unused\n0020-0028 code\n"));
    EXPECT_TRUE(bench.state() == before);
}

TEST(Commands, SymbolsShowInListingsTracesAndCompletion) {
    const test::ScratchFolder folder;
    Bench bench(kTicker);
    bench.run("symbols " +
              folder.write("a.sym", "outer: equ $20\ninner: equ $24\nticks: equ $4c00\n").string());
    EXPECT_THAT(bench.run("dis outer 3"), HasSubstr("call inner\n   0023  c9           ret\n   inner:\n"));
    bench.run(fmt::format("until outer; trace {}; step 2; trace off; step", (folder / "trace").string()));
    EXPECT_THAT(split(test::contents_of(folder / "trace"), '\n').size(), 3);
    EXPECT_THAT(test::contents_of(folder / "trace"),
                testing::ContainsRegex("^0 59 0020  call inner .* sp=4fbe  ; outer\n"));

    EXPECT_THAT(complete(bench.engine, "rev").words, ElementsAre("reverse-continue"));
    EXPECT_THAT(complete(bench.engine, "print 1+[tic").words, ElementsAre("ticks"));
    EXPECT_EQ(complete(bench.engine, "print 1+[tic").start, 9U);
    EXPECT_THAT(complete(bench.engine, "break when pinky.mo").words, ElementsAre("pinky.mode"));
    EXPECT_THAT(complete(bench.engine, "catch w").words, ElementsAre("watchdog"));
    EXPECT_TRUE(complete(bench.engine, "save ").wants_file);
}

TEST(Commands, ReloadKeepsBreakpointsOnTheirNames) {
    const test::ScratchFolder folder;
    const Path symbols = folder.write("a.sym", "target: equ 3\ngone: equ 9\n");
    const roms::RomSet set = set_with({});
    const board::Machine machine(std::make_shared<board::Roms>(set.image), board::Timing::Mame);
    replay::Timeline timeline(machine);
    Engine engine(timeline,
                  {set, {symbols}, [&](const Path&) { return timeline = replay::Timeline(machine), set; }});
    for (const char* line : {"break target + 1", "break 7 if gone", "break pc + 8"}) execute(engine, line);
    timeline.run_frame();
    folder.write("a.sym", "target: equ 5\n");
    execute(engine, "restart");
    EXPECT_THAT(reply_to(engine, engine.advance({})).text, HasSubstr("stopped: pc=0000 frame=0 cycle=0"));
    const auto& all = engine.breakpoints().all();
    EXPECT_EQ(all[0].first, 6);
    EXPECT_FALSE(all[1].enabled);
    EXPECT_EQ(all[2].first, 8);

    folder.write("a.sym", "half written");
    EXPECT_THAT(execute(engine, "reload").error, HasSubstr("a.sym:1"));
    EXPECT_NE(engine.symbols().find("target"), nullptr);
}

TEST(Commands, TheManualHasEachOne) {
    const std::string manual = test::contents_of(test::source_path("docs/debugger.md")) +
                               test::contents_of(test::source_path("docs/workshop.md")) +
                               test::contents_of(test::source_path("docs/source.md"));
    for (const Command& command : all_commands())
        EXPECT_THAT(manual, testing::ContainsRegex(fmt::format("`{}[ `]", command.name)));
}

TEST(DebugCommandLine, AScriptEndsAtItsFirstBadCommand) {
    const test::Outcome outcome =
        test::run_waka({"debug", "--script", "-"}, "print 0x14\r\n\nprnt 1\nprint 2\n");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "= 0x14 (20)\n");
    EXPECT_THAT(outcome.err, HasSubstr("stdin:3: `prnt` is not a command"));
}

TEST(DebugCommandLine, APipeGoesOnAfterAMistakeButSaysSoInItsStatus) {
    const test::Outcome outcome = test::run_waka({"debug"}, "prnt 1\nprint 2");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(outcome.out, "= 0x2 (2)\n");
}

TEST(DebugCommandLine, OpensAtAFrameWithTheGamesOwnSymbols) {
    const test::Outcome outcome = test::run_waka({"debug", "--frame", "12"}, "print lives\nquit\nprnt\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.out,
                testing::AllOf(HasSubstr(" frame=12 "), testing::EndsWith("= 0x4e14 (19988)\n")));
}

TEST(DebugCommandLine, StopsAtLinesOfC) {
    const test::ScratchFolder folder;
    std::filesystem::copy(test::source_path("tests/expr/toolchains/hello.c"), folder.path());
    const char* build =
        "cd \"$0\"; sdcc -mz80 --debug --no-std-crt0 --code-loc 0 --data-loc 0x4c00 hello.c;"
        "makebin -s 16384 hello.ihx hello.bin";
    if (test::run_program({"sh", "-ec", build, folder.path()}).status == 127) GTEST_SKIP() << "needs sdcc";
    const test::Outcome outcome = test::run_waka(
        {"debug", folder / "hello.bin", "--set", "builtin", "--symbols", folder / "hello.cdb", "--script",
         "-"},
        "set sp = 0x4fc0\nset pc = main\nbreak hello.c:5 if [score] == 2\ncontinue\nbacktrace\nlist\n");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("hello.c:5  hidden++;\n"));
    EXPECT_THAT(outcome.out, HasSubstr("at hello.c:11 called 0000 <_bump>"));
    EXPECT_THAT(outcome.out, HasSubstr("=>    5      hidden++;\n"));
}

}  // namespace
}  // namespace waka::debug
