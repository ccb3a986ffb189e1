#include "bench.hpp"
#include "debug/notes/notes.hpp"

namespace waka::debug {
namespace {

/// `waka` as a hacker uses it, with one home and one folder for all of a test's commands.
class Workshop : public testing::Test {
protected:
    Workshop() { build("3c"); }

    /// The ticker, with that instruction in place of the `inc a` of its count at 4c00.
    void build(std::string_view instruction) const {
        roms::RomSet set = set_with(kTicker);
        set.image.program[0x40] = *parse_hex(instruction);
        set.image.program[0x46] = 0x00;  // so that it always feeds the watchdog
        set.image.program[0x47] = 0x00;
        folder.write("game.bin", ByteView(set.image.program).first(0x4000));
    }

    [[nodiscard]] test::Outcome shell(const std::string& commands, std::string_view input = "") const {
        return test::run_program({"sh", "-ec", "cd \"$0\"; HOME=\"$0/home\"; PATH=\"$1:$PATH\"\n" + commands,
                                  folder.path().string(), test::binary_path("").string()},
                                 input);
    }

    [[nodiscard]] test::Outcome debug(std::string_view script, const std::string& flags = "") const {
        return shell("waka debug game.bin --set builtin --script - " + flags, script);
    }

    test::ScratchFolder folder;
};

TEST_F(Workshop, AFalseAssertEndsAScriptWith1) {
    const test::Outcome outcome =
        debug("frame 3\nassert [0x4c00] == 2\nassert [0x4c00] + 1 == 9\necho later\n");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(
        outcome.err,
        HasSubstr("stdin:3: the assertion `[0x4c00] + 1 == 9` is false in frame 2\n  [0x4c00] is 0x2 (2)"));
    EXPECT_THAT(outcome.out, Not(HasSubstr("later")));
    EXPECT_EQ(debug("break 0x38 do assert frame < 2; continue\nframe 5\n").status, 1);
    EXPECT_EQ(shell("waka debug", "assert 0 + pc\nstpe\n").status, 2);
}

TEST_F(Workshop, ReloadReplaysTheSameInputOnTheNewBuild) {
    build("3d");
    std::filesystem::rename(folder / "game.bin", folder / "new.bin");
    build("3c");
    const test::Outcome outcome = debug(
        "frame 5\nhold up\nset [0x4c00] = 100\nasm 0x100 halt\nframe 5\nreload new.bin\n"
        "assert frame == 9 && [0x4c00] == 95 && [0x5000] == 0xfe && [0x100] == 0\n"
        "step 3\nreload\nassert frame == 10 && [0x4c00] == 95\nrestart\nassert cycle == 0\n");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::ContainsRegex("frame=9 cycle=[0-9]+ reloaded\n"));
    EXPECT_THAT(outcome.err, HasSubstr("without the edits"));
}

TEST_F(Workshop, AWatchedFileIsReloadedWhenItChanges) {
    build("3d");
    std::filesystem::rename(folder / "game.bin", folder / "new.bin");
    build("3c");
    const test::Outcome outcome =
        shell(R"((echo 'frame 4'; echo 'save ready'; until test -e ready; do sleep 0.05; done
        mv new.bin game.bin; echo 'assert frame == 3 && [0x4c00] == 0xfd') | waka debug game.bin --set builtin --watch)");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Workshop, AStateLoadsIntoAChangedProgramOnlyOnRequest) {
    ASSERT_EQ(debug("frame 11\nsave s.state\n").status, 0);
    build("3d");
    EXPECT_THAT(debug("", "--load-state s.state").err, HasSubstr("--changed-program"));
    EXPECT_EQ(debug("frame\nassert [0x4c00] == 9\nreload\nassert [0x4c00] == 9\n",
                    "--load-state s.state --changed-program")
                  .status,
              0);
    EXPECT_THAT(debug("restore s.state\n").err, HasSubstr("add `anyway`"));
    EXPECT_EQ(debug("restore s.state anyway\nframe\nassert [0x4c00] == 9\n").status, 0);
}

TEST_F(Workshop, AnExportARecordingAndPatchesAllRunAsTheEditedMachineDid) {
    const test::Outcome outcome = shell(R"(waka debug --script - >/dev/null
        waka run hack --frames 400; waka run --patch fix --frames 400; waka run --input run.input; waka run --frames 400
        waka run hack --load-state s.state --frames 1 >/dev/null)",
                                        "asm aim_blinky ret\npaint tile 0x48 0,0 3\nframe 400\nexport "
                                        "hack\nexport fix ips\nrecord run.input\nsave s.state\n");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const std::vector<std::string_view> lines = split(outcome.out, '\n');
    EXPECT_EQ(lines[0], lines[1]);
    EXPECT_EQ(lines[0], lines[2]);
    EXPECT_NE(lines[0], lines[3]);
}

TEST_F(Workshop, ASecondExportOfPatchesLosesNothing) {
    const test::Outcome outcome = shell(R"(printf 'set [0x3f00] = 1\nexport fix bps\n' | waka debug
        printf 'set [0x3f01] = 2\nexport fix bps\n' | waka debug --patch fix
        echo 'assert w[0x3f00] == 0x0201' | waka debug --patch fix; test ! -e fix/hack_6j.bps.old
        printf 'set [0x3f02] = 3\nexport fix bps\n' | waka debug
        echo 'assert w[0x3f00] == 0x0201' | waka debug --patch fix/hack_6j.bps.old)");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
}

TEST_F(Workshop, ASingleWriteComesWhenItsCheatIsGivenAndNotWhenAStateIsLoaded) {
    folder.write("c.ini", "cheat Now\ntype 1\n1 on, 0, 0x4c10, 7, 0, 0x200, 9\n");
    const test::Outcome outcome = debug(
        "frame 30\ncheats c.ini\ncheat now\nframe\nassert [0x4c10] == 7\nset [0x4c10] = 0\nsave s\n"
        "restore s\nframe 30\nassert [0x4c10] == 0 && [0x200] == 9\ncheat now\nframe\nassert [0x4c10] == 7\n"
        "set [0x200] = 1\ncheat now=off\nframe\nassert [0x200] == 1\n");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("0200 is hidden by a cheat"));
}

TEST_F(Workshop, ARecordingKeepsItsCheats) {
    folder.write("c.ini", "cheat \"Rich\"\n1 \"on\", 0, 0x4e6e, 7\n");
    const test::Outcome outcome = shell(R"(waka debug --cheats c.ini --cheat rich --script - >/dev/null
        waka run --input r.input; waka run --cheats c.ini --cheat Rich --frames 300; waka run --cheats c.ini --frames 300
        echo '1 -' > none.input; waka make-test none.input --frames 300 --cheats c.ini --cheat Rich >/dev/null; cat none.trace | tail -n 1)",
                                        "frame 300\nassert [credits] == 7\nrecord r.input\n");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    const std::vector<std::string_view> lines = split(outcome.out, '\n');
    EXPECT_EQ(lines[0], lines[1]);
    EXPECT_NE(lines[0], lines[2]);
    EXPECT_EQ(lines[0], lines[3]);
}

TEST_F(Workshop, NotesComeBackAndAppearInListings) {
    ASSERT_EQ(debug("label 0x20 outer\ncomment outer - it's \"first\" # really\nbreak outer\n").status, 0);
    build("3d");
    const test::Outcome again = debug("dis outer 1\nbreakpoints\n");
    EXPECT_EQ(again.out,
              "   outer:\n   0020  cd 24 00     call $0024                ; - it's \"first\" # "
              "really\ncatching: watchdog\n");
    for (const std::string flag : {"", " --source"})
        EXPECT_THAT(shell("waka disasm game.bin --set builtin" + flag).out,
                    testing::AllOf(HasSubstr("call outer"), HasSubstr("it's \"first\"")));
    EXPECT_THAT(shell("waka disasm --to 0x40").out, Not(HasSubstr("outer"))) << "another program";
}

TEST_F(Workshop, AFileOfNotesKeepsTheBreakpointsAndWhatItCannotUse) {
    const std::string sample =
        test::contents_of(test::source_path("tests/fuzz/corpus/notes/version-1.notes"));
    EXPECT_EQ(format_notes(parse_notes(sample, "n")), sample);
    folder.write("my.notes", sample + "break gone\n");
    const test::Outcome outcome =
        debug("breakpoints\ndisplay\ndelete 2\nrwatch 4c00\nlabel 0x24 inner\n", "--notes my.notes");
    EXPECT_THAT(outcome.out, HasSubstr("1: break 0020 <outer> if [count] > 3 do print a; continue\n2: watch "
                                       "4c01 <count> to 4c0f, disabled\n"
                                       "catching: scanline 100, watchdog\n1: [count] = 0x0 (0)\n"));
    EXPECT_THAT(outcome.err, HasSubstr("gone"));
    EXPECT_EQ(
        test::contents_of(folder / "my.notes"),
        "# waka notes 1\n# A remark of the user's own.\nlabel 0020 outer\ncomment 0020 calls the counter # "
        "twice a second\n"
        "label 0024 inner\nlabel 4c01 count\nbreak outer if [count] > 3 do print a; continue\nrwatch 0x4c00\n"
        "catch scanline 100\nbreak gone\ndisplay [count]\npane game_width 300\n");
}

TEST_F(Workshop, ACopyOfTheNotesReplacesNoOthers) {
    folder.write("p.notes", "label 1000 precious\n");
    EXPECT_THAT(debug("notes p.notes\n").err, HasSubstr("holds something else"));
    EXPECT_EQ(debug("import p.notes\nnotes q.notes\n").status, 0);
    EXPECT_EQ(test::contents_of(folder / "q.notes"), "# waka notes 1\nlabel 1000 precious\n");
}

TEST_F(Workshop, BadNotesAreRefusedAndLeftAlone) {
    for (const std::string line : {"lable 20 x", "label x", "label 20 hl", "label 1 a1\nlabel 1 a2",
                                   "pane x 0", "<<<<<<< HEAD", "# waka notes 2"}) {
        folder.write("my.notes", "\n" + line);
        const test::Outcome outcome = debug("label 5 five\n", "--notes my.notes");
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, testing::ContainsRegex("my.notes:[23]: ")) << line;
        EXPECT_EQ(test::contents_of(folder / "my.notes"), "\n" + line);
    }
}

}  // namespace
}  // namespace waka::debug
