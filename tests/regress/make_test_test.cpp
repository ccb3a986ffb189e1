#include "regress/project.hpp"

namespace waka::regress {
namespace {

using MakeTest = Project;

TEST_F(MakeTest, ARecordingBecomesATestThatCatchesAChange) {
    folder.write("play.input", "#: frames 30\n#: timing mame\n5 coin1\n#: end\n");
    ASSERT_THAT(shell(R"(waka make-test play.input rom --name 'a "quoted\ name')"),
                Ends(0, "wrote play.toml\n"));
    EXPECT_EQ(read("play.trace"), shell("waka run rom --input play.input --trace-frames -").out);
    EXPECT_THAT(shell("waka test play.toml"), Ends(0, R"(pass  play.toml: a "quoted\ name)"));
    EXPECT_THAT(shell("waka make-test play.input rom"), Ends(2, "play.toml: exists already"));

    write_set("rom", counter_program({0x34}));
    EXPECT_THAT(shell("waka test play.toml"), Ends(1, "frame 1: the RAM differs"));
    EXPECT_THAT(shell("waka make-test play.input rom --force && waka test play.toml"), Passes());
}

TEST_F(MakeTest, TheTestsFolderGetsTheRecordingAndItsState) {
    folder.write("saves/play.input", "#: frames 10\n#: state s.state\n35 coin1\n#: end\n");
    ASSERT_EQ(shell("waka run rom --frames 30 --save-state saves/s.state").status, 0);
    ASSERT_THAT(shell("waka make-test saves/play.input rom -o tests/coin.toml"), Ends(0, "tests/coin.state"));
    EXPECT_THAT(shell("rm -r saves && cd tests && waka test ."), Passes());
    EXPECT_THAT(read("tests/coin.trace"), StartsWith("30 "));
}

TEST_F(MakeTest, NothingIsWrittenForARunThatWouldFail) {
    folder.write("play.input", "5 coin1\n");
    EXPECT_THAT(shell("waka make-test play.input rom"), Ends(2, "Add --frames"));
    write_set("rom", {0x21, 0x00, 0x4c, 0x34, 0x76});  // ld hl,$4c00; inc (hl); halt
    EXPECT_THAT(shell("waka make-test play.input rom --frames 20"), Ends(1, "watchdog"));
    EXPECT_EQ(shell("ls -A").out, "play.input\nrom\n");
    EXPECT_THAT(shell("waka make-test play.input rom --frames 20 --watchdog-resets 1 && waka test ."),
                Passes());
}

}  // namespace
}  // namespace waka::regress
