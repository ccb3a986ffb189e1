#include "bench.hpp"

namespace waka::debug {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// The addresses of the calls under way after those commands, outermost first.
std::vector<int> callers_after(Bench& bench, std::string_view commands) {
    bench.run(commands);
    std::vector<int> callers;
    for (const Call& call : bench.engine.inspector().call_stack().calls()) callers.push_back(call.from);
    return callers;
}

TEST(Backtrace, ShowsCallsAndInterruptsInEitherDirection) {
    Bench bench(kTicker);
    EXPECT_EQ(bench.run("until 0x27; backtrace"),
              "#0  0027\n#1  0020 called 0024, to return to 0023\n#2  000b called 0020, to return to 000e\n");
    EXPECT_THAT(bench.run("frame 3; until 0x3d; backtrace"), HasSubstr("#1  000f was interrupted by 0038"));
    EXPECT_THAT(callers_after(bench, "lastwrite 0x4c01"), ElementsAre(0xb, 0x20));
    EXPECT_THAT(callers_after(bench, "back 2"), ElementsAre(0xb));
    EXPECT_THAT(callers_after(bench, "continue"), IsEmpty());  // the watchdog's reset
}

TEST(Backtrace, EndsAtAResetButNotAtAChangedRegister) {
    const Code spinner{{0, "31 c0 4f  cd 10 00"}, {0x10, "18 fe"}};  // ld sp,4fc0; call 0010; jr 0010
    for (const char* place : {"step 3", "frame", "frame; break 0x10; continue; delete"}) {
        SCOPED_TRACE(place);
        Bench bench(spinner);
        bench.run(place);
        EXPECT_THAT(callers_after(bench, "backtrace; set a = 7"), ElementsAre(3));
        EXPECT_THAT(callers_after(bench, "reset"), IsEmpty());
    }
}

// Each program is `ld sp,4fc0; call 0010; halt`, and 0010 is `rst 20; db 0; ret`, around another routine at
// 0020.
Code around(std::string_view routine) {
    return {{0, "31 c0 4f  cd 10 00  76"}, {0x10, "e7  00  c9"}, {0x20, routine}, {0x30, "00 c9"}};
}

TEST(Backtrace, FollowsAReturnAddressThatIsPoppedAndPushedBack) {
    Bench bench(around("e1  23  cd 30 00  e5  00  c9"));  // pop hl; inc hl; call 0030; push hl; nop; ret
    EXPECT_THAT(callers_after(bench, "until 0x30"), ElementsAre(3, 0x22));
    EXPECT_THAT(callers_after(bench, "until 0x26"), ElementsAre(3, 0x10));
    EXPECT_THAT(bench.run("backtrace"), HasSubstr("0010 called 0020, to return to 0012"));
    EXPECT_THAT(bench.run("finish"), HasSubstr("pc=0012 "));
    EXPECT_THAT(bench.run("back 99; until 0x10; next"), HasSubstr("pc=0012 "));
}

TEST(Backtrace, ForgetsACallThatReturnsByAJump) {
    Bench bench(around("e1  23  e9"));  // pop hl; inc hl; jp (hl)
    EXPECT_THAT(bench.run("until 0x10; next"), HasSubstr("pc=0012 "));
    EXPECT_THAT(callers_after(bench, ""), ElementsAre(3));
}

TEST(Backtrace, TakesAPushedAddressAndAJumpForACall) {
    // ld sp,4fc0; ld hl,0003; push hl; rst 20, which pops its own return address and jumps to 0030
    Bench bench(Code{{0, "31 c0 4f  21 03 00  e5  e7"}, {0x20, "e1  21 30 00  e9"}, {0x30, "00 c9"}});
    EXPECT_EQ(bench.run("until 0x31; backtrace"), "#0  0031\n#1  0006 called 0030, to return to 0003\n");
    EXPECT_THAT(bench.run("finish"), testing::AllOf(HasSubstr("pc=0003 "), HasSubstr("returned")));
    EXPECT_THAT(callers_after(bench, ""), IsEmpty());
}

TEST(Backtrace, TakesNoPushedArgumentForACall) {
    // ld sp,4fc0; ld hl,0003; push hl; rst 20, which returns by a jump; nop
    Bench bench(Code{{0, "31 c0 4f  21 03 00  e5  e7  00"}, {0x20, "e1  e9"}});
    EXPECT_THAT(callers_after(bench, "until 8"), IsEmpty());
}

TEST(Backtrace, FollowsAReturnToTheCallersCaller) {
    Bench bench(around("e1  c9"));  // pop hl; ret
    EXPECT_THAT(bench.run("until 0x20; finish"), HasSubstr("pc=0006 "));
    EXPECT_THAT(callers_after(bench, ""), IsEmpty());
}

TEST(Backtrace, SurvivesABorrowedStackPointer) {
    // ld (4c00),sp; ld sp,4ff0; call 0030; ld sp,(4c00); ret
    Bench bench(around("ed 73 00 4c  31 f0 4f  cd 30 00  ed 7b 00 4c  c9"));
    EXPECT_THAT(callers_after(bench, "until 0x2e"), ElementsAre(3, 0x10));
    EXPECT_THAT(bench.run("back 99; until 0x10; next"), HasSubstr("pc=0011 "));
}

TEST(Backtrace, FinishDoesNotWaitForARoutineThatWillNeverReturn) {
    for (const char* routine : {"e1  18 fe", "e1  18 ed"}) {  // pop hl; then spin, or start again at 0010
        Bench bench(around(routine));
        EXPECT_THAT(bench.run("until 0x20; finish"),
                    HasSubstr("pc=0021 frame=0 cycle=48 the routine dropped"));
        EXPECT_THAT(callers_after(bench, "frame 3; until 0x21"), ElementsAre(3));
    }
}

TEST(Backtrace, FindsCallsFromLongAgoOnTheStack) {
    // The routine feeds the watchdog for ever. The word at 4fc0 lies above the stack, so it is no return
    // address.
    Bench bench(Code{{0, "31 c0 4f  cd 10 00"}, {0x10, "32 c0 50  06 00  10 fe  18 f7"}});
    EXPECT_THAT(bench.run("set [0x4fc0] = 6; frame 2100; backtrace"),
                testing::EndsWith("0003 seems to have called 0010, to return to 0006\n"));
}

}  // namespace
}  // namespace waka::debug
