#include "source/built_game.hpp"

namespace waka::debug {
namespace {

using testing::ElementsAre;

struct Steps : BuiltGame {
    /// The lines that a command stops on, until it gets to `last`. Whether the tests of `for` and `if` have
    /// lines of their own depends on the build, so that is left out.
    std::vector<std::string> marks_until(std::string_view last, std::string_view command) {
        std::vector<std::string> marks;
        for (int steps = 0; steps < 50 && (marks.empty() || marks.back() != last); ++steps) {
            run(command);
            if (mark() != "for" && mark() != "base") marks.push_back(mark());
        }
        return marks;
    }
};
INSTANTIATE_TEST_SUITE_P(Sdcc, Steps, testing::ValuesIn(kBuilds), name_of_build);

TEST_P(Steps, GoIntoOverAndOut) {
    run_to("call");
    EXPECT_THAT(marks_until("grid", "stepline"), ElementsAre("move", "body", "grid"));
    run_to("hook");
    // The call goes through a routine of the library, as the multiplication does.
    EXPECT_THAT(marks_until("second call", "stepline"),
                ElementsAre("count", "end of count", "multiply", "end of move", "second call"));
    EXPECT_THAT(marks_until("recurse", "stepline"), ElementsAre("triangle", "test", "recurse"));
    run("nextline");
    EXPECT_THAT(run("backtrace"), testing::AllOf(HasSubstr("#1"), Not(HasSubstr("#2"))))
        << "over the calls of itself";
    run("finish");
    EXPECT_EQ(mark(), "second call");
    EXPECT_THAT(marks_until("second call", "nextline"), testing::IsSupersetOf({"halt", "call"}));
    EXPECT_EQ(echo("frame"), "1") << "over the interrupt";
}

TEST_P(Steps, BackUndoesEachStepOver) {
    run_to("move");
    std::vector<u64> cycles;
    while (mark() != "end of move") {
        cycles.push_back(bench->state().clock);
        run("nextline");
    }
    for (; !cycles.empty(); cycles.pop_back()) {
        run("backline");
        ASSERT_EQ(bench->state().clock, cycles.back()) << mark();
    }
    run("backline");
    EXPECT_EQ(mark(), "call");

    run("goto 40");
    run_to("second call");
    run("nextline; nextline");
    EXPECT_THAT(marks_until("call", "backline"), testing::ElementsAre("halt", "second call", "call"));
    EXPECT_EQ(echo("frame"), "41");
    EXPECT_THAT(run("goto 0; reverse-continue; backline"), HasSubstr("the timeline starts here"));
}

TEST_P(Steps, AssemblyHasLinesToo) {
    EXPECT_THAT(run("stepline"), HasSubstr("start.s:4  ld      a, #1"));
    EXPECT_THAT(marks_until("den.x = -3;", "nextline"),
                ElementsAre("ld      (0x5000), a", "im      1", "ei", "jp      _main", "den.x = -3;"));
    EXPECT_THAT(run("break start.s:10; continue"), HasSubstr("start.s:11  push    af"));
    EXPECT_THAT(run("list __mulint"), HasSubstr("is not a register")) << "the library has no records";
    EXPECT_EQ(bench->engine.symbols().line_at(bench->engine.symbols().find("prices")->value + 1), nullptr);
}

TEST(StepsByLine, NeedLines) { EXPECT_THAT(Bench(kTicker).run("nextline"), HasSubstr("no lines of source")); }

}  // namespace
}  // namespace waka::debug
