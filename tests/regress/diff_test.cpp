#include "regress/project.hpp"

namespace waka::regress {
namespace {

class Diff : public Project {
protected:
    [[nodiscard]] test::Outcome compare(const Bytes& a, const Bytes& b, const std::string& flags = "") const {
        write_set("a", counter_program(a));
        write_set("b", counter_program(b));
        return shell("waka diff a b --frames 20 " + flags);
    }

    /// Writes `value` to 4d00, at 004c, once the counter has reached `frame`.
    static Bytes writes_in_frame(u8 frame, u8 value) {
        return {0x7e, 0xfe, frame, 0x20, 0x05, 0x3e, value, 0x32, 0x00, 0x4d};
    }
};

TEST_F(Diff, NamesTheFrameAndTheInstructionOnBothSides) {
    folder.write("game.sym", "handler: equ 0x0038\nprize: equ 0x4d00\n");
    const test::Outcome outcome = compare(writes_in_frame(7, 1), writes_in_frame(7, 2), "--symbols game.sym");
    EXPECT_THAT(outcome, Ends(1, "the writes part in frame 7\n"));
    for (const char* part :
         {"A (a) writes 01 to 4d00 <prize> at 004c <handler+0x14>", "B (b) writes 02 to 4d00", "ld a,$01",
          "ld a,$02", "> 004c", "waka debug b --symbols game.sym --frame 7"}) {
        EXPECT_THAT(outcome.out, HasSubstr(part));
    }
    EXPECT_THAT(compare(writes_in_frame(19, 1), writes_in_frame(19, 2)), Ends(1, "frame 19\n"));
    EXPECT_THAT(compare(writes_in_frame(20, 1), writes_in_frame(20, 2)),
                Ends(0, "the same in frames 0 to 19"));
}

TEST_F(Diff, OnlyWritesCount) {
    EXPECT_THAT(compare({0x00, 0x00, 0x32, 0x00, 0x4d}, {0x32, 0x00, 0xed}), Ends(0, "the same"))
        << "time, mirror";
    EXPECT_THAT(compare({0x34, 0x35}, {}), Ends(1, "frame 1\n")) << "a write that is undone";
    EXPECT_THAT(compare({0xd3, 0x00}, {0xd3, 0x01}), Ends(1, "to port 01"));
    EXPECT_THAT(compare({}, {0x76}), Ends(1, "0045  76           halt\n  waka debug b"));
}

TEST_F(Diff, TheRamAloneCanBeComparedAndEveryDifferenceListed) {
    EXPECT_THAT(compare({0x34, 0x35}, {}, "--ram"), Ends(0, "the RAM is the same in frames 0 to 19"));
    Bytes two = writes_in_frame(7, 1);
    two.insert(two.end(), {0x7e, 0xfe, 9, 0x20, 0x03, 0x32, 0x60, 0x50});  // and 9 to 5060 in frame 9
    const std::string first =
        "the RAM parts in frame 7\n4d00                             frame 7       A 01  B 00\n";
    EXPECT_EQ(compare(two, {}, "--ram").out, first);
    const test::Outcome all = compare(two, {}, "--all");
    EXPECT_EQ(all.status, 1);
    EXPECT_EQ(all.out, first + "5060                             frame 9       A 09  B 00\n");
    EXPECT_THAT(compare(two, {}, "--ram --ignore 0x4d00"), Ends(1, "parts in frame 9"));
    EXPECT_THAT(compare({0xe5, 0xe1}, {}, "--ram"), Ends(1, "parts in frame 1"));
    EXPECT_THAT(compare({0xe5, 0xe1}, {}, "--ram --ignore-stack"), Ends(0, "the same"));
}

TEST_F(Diff, ASideThatSleepsThroughTheFrameStillShowsItsCode) {
    write_set("a", {0x01, 0x00, 0x08, 0x0b, 0x78, 0xb1, 0x20, 0xfb, 0x32, 0x00, 0x4c});  // writes in frame 1
    write_set("b", {0x76});
    EXPECT_THAT(shell("waka diff a b --frames 2"),
                Ends(1, "B (b) writes nothing more in this frame\n    0000  76"));
}

TEST_F(Diff, LateWritesAreToldFromOtherOnes) {
    // ld hl,$4c00; then for ever: inc (hl); ld ($50c0),a
    write_set("fast", {0x21, 0x00, 0x4c, 0x34, 0x32, 0xc0, 0x50, 0x18, 0xfa});
    write_set("slow", {0x21, 0x00, 0x4c, 0x34, 0x00, 0x32, 0xc0, 0x50, 0x18, 0xf9});
    EXPECT_THAT(shell("waka diff fast slow --frames 9"),
                Ends(1, "B's next write is the same one, in frame 1"));
    EXPECT_THAT(shell("waka diff slow fast --frames 9"),
                Ends(1, "A's next write is the same one, in frame 1"));
    EXPECT_THAT(shell("waka diff fast slow --frames 9 --ignore-timing"),
                Ends(0, "the same in frames 0 to 8"));
    EXPECT_THAT(shell("waka diff slow fast --frames 9 --ignore-timing"),
                Ends(0, "the same in frames 0 to 8"));
    EXPECT_THAT(compare(writes_in_frame(7, 1), writes_in_frame(7, 2), "--ignore-timing"),
                Ends(1, "frame 7\n"));
    EXPECT_THAT(compare({}, {0x76}).out, Not(HasSubstr("--ignore-timing")));
    EXPECT_THAT(compare({0x76}, {}, "--ignore-timing"), Ends(1, "the writes part in frame 1\n"));
}

TEST_F(Diff, AnInterruptMayLandAnywhereAmongTheMainProgramsWrites) {
    // In place of the halt: `pause`, then for ever ld (de),a; inc e. The handler keeps AF.
    const auto busy = [](const Bytes& pause, u8 page, const Bytes& more = {}) {
        Bytes code = counter_program(more);
        code.insert(code.end() - 2, 0xf1);
        code.insert(code.begin() + 0x38, 0xf5);
        Bytes loop{0x11, 0x00, page, 0x12, 0x1c};
        loop.insert(loop.end(), pause.begin(), pause.end());
        loop.insert(loop.end(), {0x18, static_cast<u8>(-4 - pause.size())});
        std::ranges::copy(loop, code.begin() + 11);
        return code;
    };
    const auto against = [&](const Bytes& program) {
        write_set("b", program);
        return shell("waka diff a b --frames 20 --ignore-stack --ignore-timing");
    };
    write_set("a", busy({}, 0x4d));
    EXPECT_THAT(against(busy({0x00, 0x00}, 0x4d)), Ends(0, "the same in frames 0 to 19"));
    EXPECT_THAT(against(busy({0x00}, 0x4e)), Ends(1, "frame 0\nthose of the main program"));
    EXPECT_THAT(against(busy({0x00}, 0x4d, writes_in_frame(7, 1))),
                Ends(1, "frame 7\nthose of the interrupt handler"));
    EXPECT_THAT(against(busy({0x00}, 0x4e, writes_in_frame(7, 1))),
                Ends(1, "frame 0\nthose of the main program"));
}

TEST_F(Diff, WritesCanBeLeftOut) {
    EXPECT_THAT(compare(writes_in_frame(7, 1), {}, "--ignore 0x4cff..0x4d00"), Ends(0, "the same"));
    EXPECT_THAT(compare(writes_in_frame(7, 1), {}, "--ignore 0x4d01"), Ends(1, "frame 7"));
    EXPECT_THAT(compare({0xe5, 0xe1}, {}), Ends(1, "frame 1"));
    EXPECT_THAT(compare({0xe5, 0xe1}, {}, "--ignore-stack"), Ends(0, "the same"));
    EXPECT_THAT(compare({}, {}, "--ignore 0x4d01..0x4d00"), Ends(2, "--ignore"));
}

TEST_F(Diff, BothSidesGetTheInputAndTheState) {
    folder.write("a.input", "33 coin1\n");
    write_set("a", counter_program(writes_in_frame(40, 1)));
    ASSERT_EQ(shell("waka run a --frames 30 --timing mame --dsw 1 --save-state s.state").status, 0);
    EXPECT_THAT(
        compare(writes_in_frame(40, 1), writes_in_frame(40, 2), "--load-state s.state --input a.input"),
        Ends(1, "the writes part in frame 40\n"));
    EXPECT_THAT(shell("waka diff a b"), Ends(2, "--frames"));
}

}  // namespace
}  // namespace waka::regress
