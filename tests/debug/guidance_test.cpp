#include <fmt/format.h>

#include <algorithm>

#include "bench.hpp"

namespace waka::debug {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::IsEmpty;

// ld sp,4fc0; ld (50c0),a; call 0100; jr 0003. Each kind of restart pops its return address.
Code with_restart(std::string_view caller) {
    return {
        {0x00, "31 c0 4f  32 c0 50  cd 00 01  18 f8"},
        {0x10, "85  6f  7e  c9"},                  // add a,l; ld l,a; ld a,(hl); ret
        {0x20, "e1  af  d7  5f  23  56  eb  e9"},  // jumps through the first entry of a table
        {0x28, "e1  46  23  4e  23  e5  c9"},      // reads two bytes, and returns past them
        {0x30, "e1  06 03  23  10 fd  e9"},        // jumps past three bytes
        {0x38, "e1  18 fe"},                       // drops the address
        {0x100, caller},
        {0x200, "00  c9"},
    };
}

TEST(InlineData, EveryInstructionOfARestartIsInsideIt) {
    struct Case {
        const char* caller;
        int steps;
        const char* call;
        u16 next;
    };
    for (const Case& c : {Case{"e7  00 02", 12, "0100 called 0020", 0x200},
                          Case{"ef  13 3e  c9", 7, "0100 called 0028", 0x103},
                          Case{"f7  01 02 03  c9", 9, "0100 called 0030", 0x104}}) {
        for (int steps = 1; steps <= c.steps; ++steps) {
            SCOPED_TRACE(fmt::format("{} after {}", c.caller, steps));
            Bench bench(with_restart(c.caller));
            const std::string trace =
                bench.run(fmt::format("frame 2; until 0x100; step {}; backtrace", steps));
            EXPECT_THAT(trace, testing::ContainsRegex(std::string(c.call) + ".*\n#.  0006 called 0100"));
            if (bench.pc() < 0x20) bench.run("finish");  // of the inner restart
            EXPECT_THAT(bench.run("finish"), HasSubstr("returned"));
            EXPECT_EQ(bench.pc(), c.next);
            EXPECT_THAT(bench.run("backtrace"), AllOf(HasSubstr("#1  0006 called"), Not(HasSubstr("#2"))));
        }
        Bench bench(with_restart(c.caller));
        bench.run("until 0x100; next");
        EXPECT_EQ(bench.pc(), c.next);
    }
}

TEST(InlineData, TheBacktraceSaysWhereItReturnsAndLeavesOutADroppedAddress) {
    EXPECT_THAT(Bench(with_restart("ef  13 3e  c9")).run("until 0x2a; backtrace"),
                HasSubstr("#1  0100 called 0028, to return to 0103\n"));
    EXPECT_EQ(Bench(with_restart("ff")).run("until 0x39; backtrace"),
              "#0  0039\n#1  0006 called 0100, to return to 0009\n");
}

TEST(Coverage, AChecksumMakesNothingDataAndItCanStartAtAFrame) {
    const test::ScratchFolder folder;
    // Sums 0000-00ff; then, for ever: ld a,(0030); ld (50c0),a
    Bench bench(Code{{0, "21 00 00  86  2c  20 fc  3a 30 00  32 c0 50  18 f8"}});
    bench.run("symbols " + folder.write("a.sym", "sum equ 3\nspare equ 20h\ntable equ 30h").string());
    EXPECT_THAT(bench.run("frame 3; coverage"), AllOf(HasSubstr("15 bytes of ROM ran, 1 were only read"),
                                                      HasSubstr("Never reached: spare\n")));
    EXPECT_THAT(bench.run("coverage from 1"),
                AllOf(HasSubstr("Frames 1 to 2: 8 bytes"), HasSubstr("Never reached: sum spare\n")));
    bench.run(fmt::format("coverage {} from 2", (folder / "map").string()));
    EXPECT_THAT(test::contents_of(folder / "map"), testing::StartsWith("0000-0006 unused\n0007-000e code"));
    EXPECT_THAT(bench.run("coverage from 3"), HasSubstr("It goes from 0 to 2."));
}

TEST(Coverage, ASumOverAChipThatNeverRunsMakesNothingData) {
    // ld hl,1000; add a,(hl); inc hl; bit 1,h; jr z,0003; halt
    EXPECT_THAT(Bench(Code{{0, "21 00 10  86  23  cb 4c  28 fa  76"}}).run("frame 2; coverage"),
                HasSubstr(" 0 were only read"));
}

TEST(Names, EndWithTheirRoutine) {
    const test::ScratchFolder folder;
    Bench bench(Code{{0, "cd 00 01  cd 00 02  cd 04 03  76"},
                     {0x100, "28 02  c9  00  00  c9"},  // jr z,0104; ret; a gap; nop; ret
                     {0x180, "00  c9"},                 // nothing is seen to call it
                     {0x200, "e7  10 02"},              // rst 20, with its table
                     {0x210, "00  c9"},
                     {0x304, "00  c9"}});
    bench.run("symbols " + folder.write("a.sym", "one equ 100h\ntwo equ 200h\nscore equ 4e88h").string());
    const expr::Symbols& symbols = bench.engine.symbols();
    EXPECT_EQ(symbols.describe(0x105), "one+5");
    EXPECT_EQ(symbols.describe(0x211), "two+0x11");
    for (const u16 address : {0x180, 0x304, 0x305, 0x4fbe})
        EXPECT_EQ(symbols.describe(address), "") << address;
}

TEST(Numbers, DigitsAreDecimalWithAHintAndBareHexIsHex) {
    Bench bench(kTicker);
    const auto hints = [&](std::string_view line) { return execute(bench.engine, line).warnings; };
    EXPECT_THAT(bench.run("break 2966"), HasSubstr("0b96"));
    for (const char* line : {"break 2966", "x 2966 4", "watch 1..2966", "print w[2966] + [2966]"})
        EXPECT_THAT(hints(line), ElementsAre(HasSubstr("write 0x2966"))) << line;
    for (const char* line : {"break 0x2966", "x 19988", "x 4096 100", "x 3", "print 2966", "x 4e14", "x de"})
        EXPECT_THAT(hints(line), IsEmpty()) << line;
    EXPECT_THAT(hints("set [2966] = 1"), ElementsAre(HasSubstr("write 0x2966")));
    EXPECT_EQ(bench.run("set [4e14] = 7; x 4e13+1 1"), "4e14: 07\n");
    EXPECT_THAT(bench.run("watch 4c00..4c0f"),
                AllOf(HasSubstr("4c00"), HasSubstr("4c0f"), Not(HasSubstr("error"))));
}

TEST(Faults, AreWarnedOfOnceByEachCommand) {
    // Shows sprite 0 in mid-screen, and has a handler that never clears the interrupt.
    const roms::RomSet set = set_with({{0, "31 c0 4f  ed 56  21 04 01  22 f0 4f  21 80 80  22 60 50"},
                                       {0x11, "3e 01  32 00 50  fb  18 fe"},
                                       {0x38, "32 c0 50  fb  c9"}});
    const test::ScratchFolder folder;
    const std::string program = folder.write("a.bin", ByteView(set.image.program).first(0x40)).string();
    const std::string toml =
        folder
            .write("a.toml",
                   "roms = 'a.bin'\nset = 'builtin'\nframes = 30\n[[expect]]\nalways = '[0x4c00] == 0'\n")
            .string();
    for (const test::Outcome& outcome :
         {test::run_waka({"run", program, "--set", "builtin", "--frames", "30"}),
          test::run_waka({"test", toml}),
          test::run_waka({"debug", program, "--set", "builtin"}, "frame 30\ngoto 0\nframe 30\ncoverage\n")}) {
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_THAT(outcome.out, Not(HasSubstr("warning")));
        for (const char* words : {"the board has no sprite 0 or 7", "the interrupt is never cleared"})
            EXPECT_THAT(split(outcome.err, '\n'), testing::Contains(HasSubstr(words)).Times(1));
    }
}

TEST(Faults, ARunWithGhostLinesSaysThatAHackHasOtherRules) {
    const test::ScratchFolder folder;
    Bytes program(0x4000);
    std::copy_n(roms::load({}).image.program.begin(), program.size(), program.begin());
    const auto warnings = [&] {
        return test::run_waka({"run", folder.write("a.bin", program).string(), "--set", "builtin", "--frames",
                               "4000", "--ghosts", (folder / "lines").string()})
            .err;
    };
    EXPECT_THAT(warnings(), Not(HasSubstr("warning")));
    const auto corner = std::ranges::search(program, Bytes{0x11, 0x1d, 0x22});  // ld de,221d: Blinky's
    ASSERT_FALSE(corner.empty());
    corner[1] = 0x40;
    corner[2] = 0x3b;
    EXPECT_THAT(warnings(), HasSubstr("this program follows other rules"));
}

}  // namespace
}  // namespace waka::debug
