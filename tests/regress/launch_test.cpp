// What every command that runs a machine makes of patches, and of inputs that are not what they seem.
#include "regress/project.hpp"

namespace waka::regress {
namespace {

using namespace std::string_view_literals;

/// Turns the counter's INC (HL) into DEC (HL).
class Launching : public Project {
protected:
    Launching() {
        const Bytes program = counter_program();
        const auto offset =
            static_cast<char>(std::find(program.begin() + 0x38, program.end(), 0x34) - program.begin());
        folder.write("hack/down_6e.ips", std::string("PATCH\0\0"sv) + offset +
                                             std::string("\0\1\x35"
                                                         "EOF"sv));
    }
};

TEST_F(Launching, APatchAppliesFromAFileAFolderOrAnArchive) {
    ASSERT_EQ(shell("cd hack && echo notes > README && zip -q ../hack.zip * && 7z a ../hack.7z *").status, 0);
    for (const std::string path : {"hack/down_6e.ips", "hack", "hack.zip", "hack.7z"}) {
        write_test("t.toml",
                   "patches = [\"" + path + "\"]\n[[expect]]\nframe = 3\nthat = \"[0x4c00] == 253\"\n");
        write_test("u.toml", "[[expect]]\nframe = 3\nthat = \"[0x4c00] == 3\"\n");
        EXPECT_THAT(shell("waka test t.toml u.toml"), Ends(0, "2 passed")) << path;
    }
    EXPECT_THAT(shell("waka run rom --frames 1 --patch rom"), Ends(2, "holds no .ips or .bps"));
    EXPECT_THAT(shell("waka run rom --frames 1 --patch hack/README"), Ends(2, "is not an IPS or BPS patch"));
}

TEST_F(Launching, ARecordingHoldsItsPatches) {
    folder.write("sign.ips", "PATCH\0\x3f\xf0\0\4wakaEOF"sv);
    ASSERT_THAT(shell("printf 'frame 20\\nrecord r.input\\n' | waka debug --patch sign.ips --script -"),
                Ends(0, ""));
    const test::Outcome replayed =
        shell("rm sign.ips; echo 'print [0x3ff0]' | waka debug --input r.input --script -");
    EXPECT_THAT(replayed, Ends(0, "119"));
    EXPECT_THAT(replayed.err, Not(HasSubstr("warning")));
}

TEST_F(Launching, APatchIsNeverRunOrIgnoredInSilence) {
    EXPECT_THAT(shell("waka run hack/down_6e.ips --set builtin --frames 1"), Ends(2, "--patch"));
    EXPECT_THAT(shell("waka run hack --frames 1"), Ends(2, "--patch"));
    const test::Outcome ignored = shell("cp hack/* rom && waka run rom --frames 1");
    EXPECT_EQ(ignored.status, 0);
    EXPECT_THAT(ignored.err, HasSubstr("`down_6e.ips`, which is applied only if you give it to --patch"));
    EXPECT_THAT(shell("waka run rom --patch rom --frames 1").err, Not(HasSubstr("--patch")));
}

TEST_F(Launching, APokeThatChangesNothingGetsAWarning) {
    const auto warnings_for = [&](const std::string& poke) {
        return shell("echo '5 poke " + poke + "' > p.input; waka run rom --input p.input --frames 9").err;
    };
    EXPECT_THAT(warnings_for("0100=01"), testing::ContainsRegex("p.input pokes 0100 in frame 5.*--patch"));
    EXPECT_THAT(warnings_for("4c00=01 b000=01"), HasSubstr("pokes b000"));
    EXPECT_THAT(warnings_for("4800=01"), HasSubstr("nothing to write to"));
    EXPECT_THAT(warnings_for("4c00=01 50c0=00"), Not(HasSubstr("pokes")));
}

TEST_F(Launching, OtherFilesAreNamedForWhatTheyAre) {
    folder.write("game.inp", "MAMEINP\0\0\0\0\3pacman\0"sv);
    folder.write("game.sta", "MAMESAVE\2\0pacman\0"sv);
    EXPECT_THAT(shell("waka run --input game.inp"), Ends(2, "is a MAME recording, which waka does not read"));
    EXPECT_THAT(shell("waka run --load-state game.sta --frames 1"), Ends(2, "is a MAME state"));
    EXPECT_THAT(shell("waka run --input rom/pacman.6e"), Ends(2, "is not text"));
    EXPECT_THAT(shell("waka run --frames 1 --save-state s && waka run --input s"), Ends(2, "--load-state"));
}

TEST_F(Launching, AMissingSetIsBlamedOnTheRecordingThatNeedsIt) {
    EXPECT_THAT(shell("echo '#: set pacman' > r.input; waka run --input r.input --frames 1"),
                Ends(2, "r.input: needs the set pacman, which was not found"));
    EXPECT_THAT(shell("echo '#: set pakman' > r.input; waka run --input r.input --frames 1"),
                Ends(2, "r.input: needs the set `pakman`"));
}

TEST_F(Launching, MakeTestTakesEveryFlagOfAMachine) {
    folder.write("play.input", "25 coin1\n");
    const std::string flags =
        " --set builtin --patch hack --timing mame --dsw 0xc8 --dip lives=5 --every-cycle";
    ASSERT_EQ(shell("cat rom/pacman.6? > p.bin; waka run p.bin --frames 20 --save-state s" + flags).status,
              0);
    const std::string run = " p.bin --load-state s --frames 20" + flags;
    ASSERT_THAT(shell("waka make-test play.input -o t/a.toml" + run), Ends(0, "wrote t/a.toml"));
    ASSERT_THAT(shell("waka make-test --input play.input -o t/b.toml" + run), Ends(0, "wrote t/b.toml"));
    EXPECT_EQ(read("t/a.trace"), shell("waka run --input play.input --trace-frames -" + run).out);
    EXPECT_THAT(read("t/a.toml"), HasSubstr("dsw = 0xc8\ndips = [\"lives=5\"]\n"));
    EXPECT_THAT(shell("cd t && waka test ."), Ends(0, "2 passed"));
}

}  // namespace
}  // namespace waka::regress
