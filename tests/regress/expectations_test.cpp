#include "regress/project.hpp"

namespace waka::regress {
namespace {

using Expectations = Project;

TEST_F(Expectations, ExpressionsPassOrFailAtTheFirstBadFrame) {
    for (const char* good :
         {"frame = 0\nthat = '[0x4c00] == 0'", "frame = 19\nthat = '[0x4c00] == 19'",
          "always = '[0x4c00] == frame'", "always = 'frame >= 3 && frame <= 5'\nfrom = 3\nto = 5",
          "eventually = '[0x4c00] == 19'", "eventually = '[0x4c00] == 0'", "never = '[0x4c00] == 20'",
          "never = 'frame == 7'\nfrom = 8"}) {
        EXPECT_THAT(expect(good), Passes()) << good;
    }
    const std::pair<const char*, const char*> bad[] = {
        {"that = '[0x4c00] == 4'\nframe = 5",
         "t.toml:4: frame 5: `[0x4c00] == 4` is false\n    [0x4c00] is 0x5 (5)"},
        {"always = '[0x4c00] != 7'", "t.toml:4: frame 7: "},
        {"always = 'frame != 3'\nfrom = 3\nto = 5", "frame 3: "},
        {"always = 'frame != 5'\nfrom = 3\nto = 5", "frame 5: "},
        {"never = '[0x4c00] > 11'", "frame 12: `[0x4c00] > 11` is true"},
        {"eventually = '[0x4c00] == 9'\nto = 8",
         "frame 8: `[0x4c00] == 9` has not been true in any of its 9 frames"},
        {"always = '1 / (frame - 2) < 5'", "frame 2: `1 / (frame - 2) < 5` has no value"},
    };
    for (const auto& [expectation, message] : bad) EXPECT_THAT(expect(expectation), Ends(1, message));
}

TEST_F(Expectations, AGhostFieldThatIsAlwaysAbsentFails) {
    for (const char* empty :
         {"never = 'pass_through'", "never = 'pinky.mode == chase'",
          "eventually = 'frame == 1 || level == 1'", "frame = 3\nthat = '!(level == 2)'"}) {
        EXPECT_THAT(expect(empty), Ends(1, "is absent in")) << empty;
    }
}

TEST_F(Expectations, WhatCannotBeCheckedIsAnError) {
    EXPECT_THAT(expect("that = '1'\nframe = 20"), Ends(2, "t.toml:5: frame 20 is beyond the last frame, 19"));
    EXPECT_THAT(expect("always = '1'\nto = 20"), Ends(2, "beyond the last"));
    EXPECT_THAT(expect("never = '0'\nfrom = 20"), Ends(2, "beyond the last"));
    EXPECT_THAT(expect("always = 'livse == 3'"), Ends(2, "t.toml:4"));
    EXPECT_THAT(expect("trace = 'x.trace'"), Ends(2, "t.toml:4: the golden file x.trace is missing"));
    EXPECT_THAT(expect("sound = 'x.wav'"), Ends(2, "x.wav is missing"));
    EXPECT_THAT(expect("picture = 'x.png'\nframe = 1"), Ends(2, "x.png is missing"));
    EXPECT_THAT(expect("trace = 'rom'"), Ends(2, "not an ordinary file"));
}

TEST_F(Expectations, ARecordingThatIsCutShortOrUnreadableIsAnError) {
    write_test("t.toml", "input = 'a.input'\n[[expect]]\nalways = '1'");
    EXPECT_THAT(shell("waka test t.toml"), Ends(2, "a.input: cannot be read"));
    for (const char* damaged : {"", "#: frames 20\n3 coin1\n", "3 coi", "\x01\x02\xff"}) {
        folder.write("a.input", damaged);
        const test::Outcome outcome = shell("waka test t.toml");
        EXPECT_THAT(outcome, Ends(2, "t.toml: a.input"));
        EXPECT_THAT(outcome.out, EndsWith("0 passed, 1 failed, 0 skipped\n"));
    }
}

TEST_F(Expectations, OnlyAScriptWithNoInputsGetsAWarning) {
    folder.write("full.input", "3 coin1\n");
    folder.write("bare.input", "# 3 coin1\n");
    write_test("a.toml", "input = 'full.input'\n[[expect]]\nalways = '1'");
    write_test("b.toml", "input = 'bare.input'\n[[expect]]\nalways = '1'");
    const std::string warnings = shell("waka test a.toml b.toml --jobs 1").err;
    EXPECT_THAT(warnings, HasSubstr("bare.input holds no inputs"));
    EXPECT_THAT(warnings, Not(HasSubstr("full.input")));
}

TEST_F(Expectations, FramesGoOnCountingFromAState) {
    ASSERT_EQ(shell("waka run rom --frames 30 --save-state s.state").status, 0);
    write_test("t.toml", "state = 's.state'\n[[expect]]\nframe = 49\nthat = '[0x4c00] == 49'");
    EXPECT_THAT(shell("waka test t.toml"), Passes());
    write_test("t.toml", "state = 's.state'\n[[expect]]\nframe = 29\nthat = '1'");
    EXPECT_THAT(shell("waka test t.toml"), Ends(2, "before the first frame, 30"));
}

TEST_F(Expectations, TheWatchdogMayResetOnlyAsOftenAsAllowed) {
    write_set("rom", {0x21, 0x00, 0x4c, 0x34, 0x76});  // ld hl,$4c00; inc (hl); halt
    const auto run = [&](const std::string& keys) {
        folder.write("t.toml", "roms = 'rom'\nframes = 60\n" + keys + "\n[[expect]]\nalways = '1'");
        return shell("waka test t.toml");
    };
    EXPECT_THAT(run(""), Ends(1, "t.toml: frame 16: the watchdog resets the board, 3 times in all"));
    EXPECT_THAT(run("watchdog_resets = 2"), Ends(1, "frame 48: the watchdog"));
    EXPECT_THAT(run("watchdog_resets = 3"), Passes());
}

TEST_F(Expectations, ARomThatNeverBootsFails) {
    write_set("rom", Bytes(0x4000, 0xff));  // blank chips: the runaway stack feeds the watchdog
    EXPECT_THAT(expect("always = '1'"), Ends(1, "frame 0: the ROM never boots"));
    write_set("rom", Bytes(0x4000, 0x00));
    EXPECT_THAT(expect("always = '1'"), Ends(1, "the ROM never boots"));
    write_set("rom", {0x76});
    EXPECT_THAT(expect("always = '1'"), Ends(1, "the ROM never boots"));
    write_set("rom", Bytes(0x4000, 0xff));
    write_test("t.toml", "must_boot = false\n[[expect]]\nalways = '1'");
    EXPECT_THAT(shell("waka test t.toml"), Passes());
}

TEST_F(Expectations, AProgramThatOnlyFeedsTheWatchdogPassesWithAWarning) {
    write_set("rom", {0x3e, 0x05, 0x32, 0xc0, 0x50, 0x18, 0xfb});  // ld a,5; ld ($50c0),a; jr to the write
    const test::Outcome outcome = expect("always = 'a == 5'");
    EXPECT_THAT(outcome, Passes());
    EXPECT_THAT(outcome.err, HasSubstr("changes neither the RAM nor the latch"));
    write_test("t.toml", "must_boot = false\n[[expect]]\nalways = 'a == 5'");
    EXPECT_EQ(shell("waka test t.toml").err, "");
}

TEST_F(Expectations, EachFaultFailsOnlyWhereItIsForbidden) {
    struct Case {
        const char *fault, *others;
        Bytes code;
        const char* message;
    };
    const Case cases[] = {
        {"rom-write", "'stack', 'overrun'", {0x32, 0x34, 0x92}, "the instruction at 0045 writes ff to 9234"},
        // ld sp,$cff2; push hl; ld sp,$4fbe
        {"stack",
         "'rom-write', 'overrun'",
         {0x31, 0xf2, 0xcf, 0xe5, 0x31, 0xbe, 0x4f},
         "at 0048 writes 4c to cff1"},
        // 2,048 turns of 26 T-states, since a frame has 50,688
        {"overrun",
         "'rom-write', 'stack'",
         {0x01, 0x00, 0x08, 0x0b, 0x78, 0xb1, 0x20, 0xfb},
         "it began at 0038"},
    };
    for (const Case& each : cases) {
        write_set("rom", counter_program(each.code));
        const test::Outcome outcome = expect(std::string("forbid = '") + each.fault + "'");
        EXPECT_THAT(outcome, Ends(1, "t.toml:4: frame 1: "));
        EXPECT_THAT(outcome.out, HasSubstr(each.message));
        EXPECT_THAT(expect(std::string("to = 0\nforbid = '") + each.fault + "'"), Passes());
        EXPECT_THAT(expect(std::string("forbid = [") + each.others + "]"), Passes()) << each.fault;
    }
}

TEST_F(Expectations, OrdinaryCodeIsNoFault) {
    const Bytes innocent[] = {
        {0x22, 0xf2, 0x4f},                                // ld ($4ff2),hl: a sprite, not the stack
        {0x01, 0x00, 0x07, 0x0b, 0x78, 0xb1, 0x20, 0xfb},  // 1,792 turns fit in the frame
        // A handler that never returns: it acknowledges, sets SP, enables interrupts and spins.
        {0xaf, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50, 0x31, 0xd0, 0x4f, 0xfb, 0x18, 0xfe},
    };
    for (const Bytes& code : innocent) {
        write_set("rom", counter_program(code));
        EXPECT_THAT(expect("forbid = ['rom-write', 'stack', 'overrun']"), Passes());
    }
}

TEST_F(Expectations, SoundIsToldFromSilence) {
    folder.write("a.input", "10 poke 5001=01 5053=04 5055=0f\n");
    const auto run = [&](const std::string& expectation) {
        write_test("t.toml", "input = 'a.input'\n[[expect]]\n" + expectation);
        return shell("waka test t.toml");
    };
    EXPECT_THAT(run("silent = true\nto = 9\n[[expect]]\nsilent = false\nto = 10"), Passes());
    EXPECT_THAT(run("silent = true"), Ends(1, "frame 10: there is sound"));
    EXPECT_THAT(run("silent = false\nto = 9"), Ends(1, "there is no sound in frames 0 to 9"));
}

TEST_F(Expectations, ThePrintedCommandOpensTheBadFrameOfTheSameRun) {
    write_set("my sets/pacman", counter_program());
    folder.write("it's here/a b.input", "6 coin1\n");
    folder.write("it's here/my.sym", "port_copy: equ 0x4c01\n");
    folder.write(
        "it's here/t.toml",
        "roms = 'pacman'\nframes = 20\ntiming = 'mame'\ndsw = 0x01\ndips = ['lives=5']\n"
        "input = 'a b.input'\nsymbols = 'my.sym'\n[[expect]]\nalways = '[port_copy] != 0xdf || cycle < 0'");
    const test::Outcome failed = shell("waka test --roms 'my sets' \"it's here\"");
    ASSERT_THAT(failed, Ends(1, "frame 6: "));
    const std::size_t start = failed.out.find("waka debug");
    const std::string command = failed.out.substr(start, failed.out.find('\n', start) - start);
    const std::size_t cycle = failed.out.find("cycle is ") + 9;

    folder.write("script", "print frame\nprint [port_copy]\nprint [0x5080]\nprint cycle\n");
    EXPECT_THAT(shell(command + " --script script").out,
                EndsWith("= 0x6 (6)\n= 0xdf (223)\n= 0xd (13)\n= " +
                         failed.out.substr(cycle, failed.out.find('\n', cycle) + 1 - cycle)));
}

}  // namespace
}  // namespace waka::regress
