#include <algorithm>

#include "regress/project.hpp"

namespace waka::regress {
namespace {

/// At 0100, a routine that adds the byte at 4d40 to HL's low half. At 0110, one that never returns.
class Routines : public Project {
protected:
    Routines() {
        Bytes program = counter_program();
        program.resize(0x120);
        std::ranges::copy(Bytes{0x3a, 0x40, 0x4d, 0x85, 0x6f, 0xc9}, &program[0x100]);
        std::ranges::copy(Bytes{0x76}, &program[0x110]);
        write_set("rom", program);
    }

    [[nodiscard]] test::Outcome call(const std::string& keys, const std::string& flags = "") const {
        write_test("t.toml", "[[call]]\n" + keys);
        return shell("waka test t.toml " + flags);
    }
};

TEST_F(Routines, AtJudgesEachRunOfAnInstruction) {
    EXPECT_THAT(expect("at = 0x38\nthat = '[0x4c00] == frame - 1'"), Passes());
    EXPECT_THAT(expect("at = '0x38'\nthat = '[0x4c00] < 6'"), Ends(1, "`[0x4c00] < 6` is false at 0038"));
    EXPECT_THAT(expect("at = 0x38\nthat = '[0x4c00] < 6'"), Ends(1, "run number 7"));
    EXPECT_THAT(expect("at = 0x38\nthat = '[0x4c00] < 6'\nto = 6"), Passes());
    EXPECT_THAT(expect("at = 0x38\neventually = '[0x4c00] == 18'"), Passes());
    EXPECT_THAT(expect("at = 0x38\neventually = '[0x4c00] == 19'"), Ends(1, "any of the 19 runs"));
    EXPECT_THAT(expect("at = 0\nthat = 'cycle == 0'"), Passes());
    EXPECT_THAT(expect("at = 0x100\nthat = 'a < 4'"), Ends(1, "0100 never runs in frames 0 to 19"));
    EXPECT_THAT(expect("at = 'hl'\nthat = 'a'"), Ends(2, "t.toml:4: `hl` is not a fixed address"));
    EXPECT_THAT(expect("at = 0\nsilent = true"), Ends(2, "cannot be checked `at`"));
}

// From Zilog's manual it takes 13 + 4 + 4 + 10 T-states, and on the board up to 3 more for its reads of RAM.
TEST_F(Routines, ACallRunsOnACopyWithWhatItIsGiven) {
    const std::string add = "routine = 0x100\ngiven = ['hl = 0x2020', '[0x4d40] = l + 3']\n";
    EXPECT_THAT(call(add + "that = ['hl == 0x2043', '[0x4c00] == 19']\nmax_cycles = 34\n[[call]]\nroutine = "
                           "0x100\nthat = '[0x4d40] == 0'"),
                Passes());
    EXPECT_THAT(call(add + "that = 'hl == 0x2044'"), Ends(1, "hl is 0x2043"));
    EXPECT_THAT(call(add + "max_cycles = 30"), Ends(1, "and `max_cycles` is 30"));
    EXPECT_THAT(call("routine = 0x110"), Ends(1, "0110 does not return"));
    EXPECT_THAT(call("routine = 0x100\ngiven = 'sp = 0x100'"), Ends(1, "is not in RAM"));
    for (const char* keys : {"that = 'a'", "routine = 'nowhere'", "routine = 1\ngiven = 'a == 1'",
                             "routine = 1\ngiven = 'pc = 1'", "routine = 1\ngiven = 'a = 256'",
                             "routine = 1\ngiven = '[0] = 1'", "routine = 1\ngivn = 'a = 1'"})
        EXPECT_THAT(call(keys), Ends(2, "t.toml:")) << keys;
}

TEST_F(Routines, CoverageIsLcovWhereThereAreLines) {
    EXPECT_THAT(call("routine = 0x100", "--coverage ran.txt"), Passes());
    EXPECT_THAT(read("ran.txt"), HasSubstr("0100-0105 code\n0106-3fff unused\n"));

    folder.write("a.cdb", "M:a\nL:C$a.c$5$0_0$1:38\nL:C$a.c$9$0_0$1:100\nL:C$a.c$12$0_0$1:110\n");
    write_test("suite/one.toml", "symbols = '../a.cdb'\n[[call]]\nroutine = 'a.c:9'");
    write_test("suite/two.toml", "[[expect]]\nalways = 'sp != 1'");
    EXPECT_THAT(shell("cp -r rom suite; waka test suite --coverage ran.info"), Ends(0, "2 passed"));
    EXPECT_EQ(read("ran.info"), "TN:\nSF:a.c\nDA:5,38\nDA:9,1\nDA:12,0\nLF:3\nLH:2\nend_of_record\n");
}

}  // namespace
}  // namespace waka::regress
