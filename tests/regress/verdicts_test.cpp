#include <algorithm>
#include <csignal>

#include "regress/project.hpp"

namespace waka::regress {
namespace {

using testing::AllOf;

class Verdicts : public Project {
protected:
    [[nodiscard]] test::Outcome run(const std::string& text, const std::string& flags = "") const {
        folder.write("t.toml", text);
        return shell("waka test t.toml " + flags);
    }

    /// A handler that does `first` in its fifth run, and then spins, feeding the watchdog.
    static Bytes hangs_after(const Bytes& first) {
        Bytes code{0x7e, 0xfe, 0x05, 0x20, static_cast<u8>(first.size() + 5)};
        code.insert(code.end(), first.begin(), first.end());
        code.insert(code.end(), {0x32, 0xc0, 0x50, 0x18, 0xfb});
        return counter_program(code);
    }

    static inline const Bytes kAcknowledge{0xaf, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50, 0xfb};
};

TEST_F(Verdicts, AHandlerThatHungBeforeFromIsAnOverrun) {
    for (const Bytes& first : {Bytes{}, Bytes{0x76}, kAcknowledge}) {
        write_set("rom", hangs_after(first));
        EXPECT_THAT(expect("from = 10\nforbid = 'overrun'"),
                    AllOf(Ends(1, "frame 10: the interrupt handler is still"), Ends(1, "of frame 5")));
        EXPECT_THAT(expect("from = 2\nto = 4\nforbid = 'overrun'"), Passes());
    }
}

TEST_F(Verdicts, AHandlerThatHungBeforeTheStateIsAnOverrun) {
    const std::string test = "state = 's.state'\nroms = 'rom'\nframes = 12\n[[expect]]\nforbid = 'overrun'";
    const auto from_state = [&](const Bytes& program) {
        write_set("rom", program);
        EXPECT_EQ(shell("waka run rom --frames 7 --save-state s.state").status, 0);
        return run(test);
    };
    EXPECT_THAT(from_state(hangs_after({})), Ends(1, "since before the state was saved"));
    EXPECT_THAT(from_state(hangs_after({0x76})), Ends(1, "since before the state was saved"));
    EXPECT_THAT(from_state(counter_program()), Passes());
    EXPECT_THAT(from_state({0x32, 0xc0, 0x50, 0x18, 0xfb}), Passes()) << "it has no use for interrupts";
}

TEST_F(Verdicts, WhatEndedBeforeFromIsNoOverrun) {
    // One long run: 6,144 turns of 26 T-states.
    write_set("rom", counter_program(
                         {0x7e, 0xfe, 0x02, 0x20, 0x08, 0x01, 0x00, 0x18, 0x0b, 0x78, 0xb1, 0x20, 0xfb}));
    EXPECT_THAT(expect("from = 3\nforbid = 'overrun'"), Ends(1, "frame 3"));
    EXPECT_THAT(expect("from = 7\nforbid = 'overrun'"), Passes());

    // The handler becomes the main program, on a lower stack, as after a self-test.
    Bytes first{0x31, 0x00, 0x4f};
    first.insert(first.end(), kAcknowledge.begin(), kAcknowledge.end());
    write_set("rom", hangs_after(first));
    EXPECT_THAT(expect("from = 10\nforbid = 'overrun'"), Passes());
}

TEST_F(Verdicts, TheStackCanBeGivenAFloor) {
    // After each halt the main program leaks a word, so in frame N the interrupt pushes at 4fc0 - 2N.
    Bytes leak = counter_program();
    std::ranges::copy(Bytes{0x76, 0xe5, 0x18, 0xfc}, leak.begin() + 11);
    std::fill(leak.begin() + 0x3b, leak.begin() + 0x45, 0);  // no variables, which would spoil the stack
    write_set("rom", leak);
    EXPECT_THAT(expect("forbid = 'stack'\nstack_floor = 0x4fb0"),
                Ends(1, "frame 9: the stack goes below its floor"));
    EXPECT_THAT(expect("forbid = 'stack'\nstack_floor = 0x4f9a"), Passes());
    folder.write("a.sym", "variables_end: equ 0x4fae\n");
    const std::string head = "roms = 'rom'\nsymbols = 'a.sym'\nframes = 600\n[[expect]]\nforbid = 'stack'\n";
    EXPECT_THAT(run(head + "stack_floor = 'variables_end + 2'"), Ends(1, "frame 9: "));
    EXPECT_THAT(run(head), Ends(1, "frame 481: the stack has run out of RAM"));

    for (const std::string floor : {"4000", "'sp'", "0x5000"})
        EXPECT_THAT(expect("forbid = 'stack'\nstack_floor = " + floor),
                    Ends(2, "t.toml:5: `stack_floor` is not"));
    EXPECT_THAT(expect("forbid = 'overrun'\nstack_floor = 0x4f00"), Ends(2, "has no effect"));
}

TEST_F(Verdicts, SlipsAreWarningsUnlessStrict) {
    const std::string test =
        "frames = 5\n[[expect]]\nalways = 'credits > 0'\n[[expect]]\nnever = '[lives] > 1000'\n"
        "[[expect]]\nnever = 'frame > 9 && [lives] == 1'";
    const test::Outcome lenient = run(test), strict = run(test, "--strict");
    EXPECT_THAT(lenient, Passes());
    EXPECT_EQ(std::ranges::count(lenient.err, '\n'), 3) << lenient.err;
    EXPECT_EQ(strict.status, 2);
    for (const std::string& text : {lenient.err, strict.err}) {
        EXPECT_THAT(text, AllOf(HasSubstr("t.toml:3: `credits` is the address"), HasSubstr("t.toml:5: "),
                                HasSubstr("t.toml:7: `frame` alone decides")));
    }
    EXPECT_THAT(expect("always = '[0x4c00] == frame'", "--strict"), Passes());
}

TEST_F(Verdicts, BreakpointsGetTheSameWarnings) {
    const test::Outcome outcome =
        test::run_waka({"debug", "--script", "-"},
                       "break when lives == 2\nbreak reset if 1 < a < 3\nwatch lives if [lives] > 300\n"
                       "condition 1 blinky.mode == up\nwatch [lives]\nbreak reset if a == 3\nwatch lives\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 5) << outcome.err;
    for (const char* meant : {"`[lives] == 2`?", "`1 < a && a < 3`?", "`w[lives] > 300`?",
                              "`blinky.direction == up`?", "`lives`?"})
        EXPECT_THAT(outcome.err, HasSubstr(meant));
    EXPECT_THAT(outcome.out, Not(HasSubstr("Did you mean")));
}

TEST_F(Verdicts, TheSuitesThatComeWithWakaHaveNoSlips) {
    const test::Outcome outcome = test::run_waka(
        {"test", "--strict", test::source_path("tests/original"), test::source_path("tests/builtin")});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.err, "");
}

TEST_F(Verdicts, ASkippedTestsExpressionsAreStillRead) {
    write_test("good.toml", "[[expect]]\nalways = '[0x4c00] == frame'");
    const auto skipped = [&](const std::string& keys, const std::string& expression, const char* flag = "") {
        return run("roms = 'pacman'\nframes = 5\n" + keys + "\n[[expect]]\nalways = '" + expression + "'",
                   std::string("good.toml ") + flag);
    };
    const auto is_skipped = Ends(0, "1 passed, 0 failed, 1 skipped");
    EXPECT_THAT(skipped("", "[lives] == 3 && pc != choose_direction"), is_skipped);
    EXPECT_THAT(skipped("", "[lives] = 3"), Ends(2, "t.toml:5: the expression should end here"));
    EXPECT_THAT(skipped("", "[livs] == 3"), Ends(2, "Did you mean `lives`?"));
    EXPECT_THAT(skipped("", "lives == 3").err, HasSubstr("`[lives] == 3`?"));
    EXPECT_THAT(skipped("", "lives == 3", "--strict"), Ends(2, "`[lives] == 3`?"));

    EXPECT_THAT(skipped("symbols = 'a.sym'", "[mine] == 3"), is_skipped) << "the file may come with the set";
    EXPECT_THAT(skipped("symbols = 'a.sym'", "[mine == 3"), Ends(2, "`]` is missing"));
    folder.write("a.sym", "mine: equ 0x4c00\n");
    EXPECT_THAT(skipped("symbols = 'a.sym'", "[mine] == [lives]"), is_skipped);
    EXPECT_THAT(skipped("symbols = 'a.sym'", "[yours] == 3"), Ends(2, "`yours`"));
}

TEST_F(Verdicts, JunitsClassHasNoDot) {
    write_test("v1.2/a.b.toml", "[[expect]]\nalways = '[0x4c00] == frame'");
    EXPECT_THAT(
        shell("cd rom && waka test ./../v1.2 --junit -").out,
        HasSubstr("\">\n    <testcase name=\"a.b\" classname=\"v1_2/a_b\" file=\"./../v1.2/a.b.toml\""));
}

TEST_F(Verdicts, AHangUpLeavesNoDraft) {
    std::signal(SIGHUP, SIG_DFL);  // in case the tests run under nohup
    // More drafts than a signal's handler knows of, and then a test that does not end.
    for (int i = 100; i < 200; ++i) {
        const std::string name = std::to_string(i);
        write_test("s/" + name + ".toml", "[[expect]]\ntrace = '" + name + ".trace'");
    }
    folder.write("s/z.toml", "roms = '../rom'\nframes = 1000000000000\n[[expect]]\nnever = '[0x4c01] == 0'");
    const test::Outcome outcome = shell(
        "mkfifo out && { waka test s --update --jobs 2 >out & exec <out; "
        "grep -q 199.toml; ls -A s | grep -c '^[.]'; kill -HUP $!; wait $!; echo $?; ls -A s | grep -vc "
        "toml; }");
    EXPECT_EQ(outcome.out, "100\n129\n0\n");
}

}  // namespace
}  // namespace waka::regress
