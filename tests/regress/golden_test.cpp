#include "media/png.hpp"
#include "regress/project.hpp"

namespace waka::regress {
namespace {

class Goldens : public Project {
protected:
    /// The counter goes to a tile and to the pitch of a voice, so that every frame looks and sounds new.
    Goldens() {
        write_set("rom",
                  counter_program({0x7e, 0x32, 0x10, 0x42, 0x32, 0x53, 0x50,  // ld a,(hl); tile; pitch
                                   0x3e, 0x0f, 0x32, 0x55, 0x50, 0x32, 0x01, 0x50}));  // volume; sound on
        write_input("");
    }

    void write_input(const std::string& lines) const { folder.write("a.input", "# moves\n" + lines); }

    [[nodiscard]] test::Outcome run_all(const std::string& flags = "") const {
        write_test("t.toml",
                   "input = 'a.input'\n[[expect]]\ntrace = 'g/t.trace'\n[[expect]]\nsound = 'g/t.wav'\n"
                   "[[expect]]\nframe = 19\npicture = 'g/t.png'");
        return shell("waka test t.toml " + flags);
    }
};

TEST_F(Goldens, UpdateWritesWhatRunDoesAndListsOnlyChanges) {
    EXPECT_THAT(run_all("--update"), Ends(0, "updated g/t.trace (new)\n"));
    ASSERT_EQ(shell("waka run rom --frames 20 --trace-frames r.trace --wav r.wav --screenshot r.png").status,
              0);
    for (const std::string kind : {".trace", ".wav", ".png"}) EXPECT_EQ(read("g/t" + kind), read("r" + kind));
    EXPECT_THAT(run_all(), Passes());
    EXPECT_THAT(run_all("--update"), Ends(0, "no golden file changed\n"));

    write_input("7 poke 4d00=01\n");
    EXPECT_THAT(run_all(), Ends(1, "t.toml:5: frame 7: the RAM differs from g/t.trace:8"));
    EXPECT_EQ(read("g/t.trace"), read("r.trace"));
    EXPECT_THAT(run_all("--update").out,
                EndsWith("t\nupdated g/t.trace (differed at frame 7)\n1 passed, 0 failed, 0 skipped\n"));
    EXPECT_THAT(run_all(), Passes());
    EXPECT_EQ(shell("ls -A g").out, "t.png\nt.trace\nt.wav\n");
}

TEST_F(Goldens, OutputsThatComeOnLateMatchThoseOfAWholeRun) {
    for (const std::string timing : {"board", "mame"}) {
        ASSERT_EQ(
            shell("waka run rom --frames 20 --trace-frames r.trace --wav r.wav --timing " + timing).status,
            0);
        write_test("t.toml",
                   "timing = '" + timing +
                       "'\n[[expect]]\ntrace = 't.trace'\nfrom = 17\n[[expect]]\nsound = 't.wav'\nfrom = 15\n"
                       "[[expect]]\nframe = 3\nchecksums = '" +
                       read("r.trace").substr(3 * 20 + 2, 17) + "'");
        ASSERT_THAT(shell("waka test t.toml --update"), Passes());
        EXPECT_THAT(read("t.trace"), StartsWith("17 "));
        EXPECT_THAT(read("r.trace"), EndsWith(read("t.trace")));
        EXPECT_EQ(read("t.wav").size(), 44 + 5 * 1584 * 2);
        EXPECT_TRUE(read("r.wav").ends_with(read("t.wav").substr(44)));
    }
    EXPECT_THAT(expect("checksums = '00000000 00000000'\nframe = 2"),
                Ends(1, "the RAM and the picture differ"));
}

TEST_F(Goldens, APictureThatDiffersIsShownBesideTheExpectedOne) {
    ASSERT_THAT(run_all("--update"), Passes());
    const media::Image actual = media::read_png(folder / "g/t.png");
    media::Image expected = actual;
    expected.rgb[3 * (40 * 224 + 30)] ^= 1;
    media::write_png(folder / "g/t.png", expected);

    ASSERT_THAT(run_all(), Ends(1, "1 pixel differs, at x 30, y 40"));
    const media::Image sheet =
        media::read_png(*std::filesystem::directory_iterator(folder / "waka-failures"));
    const auto pixel = [](const media::Image& image, int x, int y) {
        return Bytes(&image.rgb[3 * (y * image.width + x)], &image.rgb[3 * (y * image.width + x + 1)]);
    };
    EXPECT_EQ(pixel(sheet, 30, 40), pixel(expected, 30, 40));
    EXPECT_EQ(pixel(sheet, 232 + 30, 40), pixel(actual, 30, 40));
    EXPECT_EQ(pixel(sheet, 464 + 30, 40), (Bytes{0xff, 0, 0xff}));
    EXPECT_NE(pixel(sheet, 464 + 31, 40), (Bytes{0xff, 0, 0xff}));

    media::write_png(folder / "g/t.png", {1, 1, {0, 0, 0}});
    EXPECT_THAT(run_all(), Ends(1, "it is 1x1, but the screen is 224x288"));
}

TEST_F(Goldens, ASoundThatDiffersFailsInItsFrame) {
    ASSERT_THAT(run_all("--update"), Passes());
    std::string wav = read("g/t.wav");
    wav[44 + 2 * (1584 * 9 + 100)] ^= 1;
    folder.write("g/t.wav", wav);
    EXPECT_THAT(run_all(), Ends(1, "frame 9: the sound differs from g/t.wav\n    sample 100 of the frame"));
    folder.write("g/t.wav", wav.substr(0, 5000));
    EXPECT_THAT(run_all(), Ends(2, "g/t.wav: is cut short"));
    EXPECT_THAT(run_all("--update"), Ends(0, "updated g/t.wav (was damaged)"));
    EXPECT_THAT(expect("sound = 'g/t.wav'\nto = 18"), Ends(1, "has 31680 samples"));
}

TEST_F(Goldens, ATraceMustHoldExactlyItsFramesHoweverItIsSaved) {
    ASSERT_THAT(run_all("--update"), Passes());
    const std::string trace = read("g/t.trace");
    const auto run_with = [&](const std::string& text) {
        folder.write("x.trace", text);
        return expect("trace = 'x.trace'");
    };
    EXPECT_THAT(run_with(""), Ends(1, "frame 0: x.trace ends before this frame"));
    EXPECT_THAT(run_with(trace.substr(0, 5 * 20)), Ends(1, "frame 5: x.trace ends before"));
    EXPECT_THAT(run_with(trace.substr(20)), Ends(1, "x.trace:1 has frame 1 instead"));
    EXPECT_THAT(run_with(trace + "20 00000000 00000000\n"), Ends(1, "goes on after"));
    EXPECT_THAT(run_with(trace.substr(0, 55)), Ends(2, "x.trace:3: "));
    EXPECT_THAT(run_with(std::string(1000, '0')), Ends(2, "over 256 characters"));

    std::string utf16 = "\xff\xfe";
    for (const char c : trace) utf16 += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
    EXPECT_THAT(run_with(utf16), Passes());
}

TEST_F(Goldens, UpdateHidesNoFailureAndHarmsNoOtherFile) {
    EXPECT_THAT(expect("always = 'frame < 5'\n[[expect]]\ntrace = 'x.trace'", "--update"),
                Ends(1, "frame 5: "));
    for (const std::string source : {"t.toml", "a.input", "rom/pacman.6e"}) {
        EXPECT_THAT(expect("trace = '" + source + "'", "--update"),
                    Ends(2, "is a test or one of its inputs"));
    }
    const std::string good = read("x.trace");
    write_set("rom", {0x76});
    EXPECT_THAT(expect("trace = 'x.trace'", "--update"), Ends(1, "no golden file changed"));
    EXPECT_EQ(read("x.trace"), good);
    EXPECT_THAT(shell("ls -A").out, Not(HasSubstr(".waka")));
}

TEST_F(Goldens, TestsMayShareAFileOnlyIfTheyAgree) {
    write_test("a.toml", "[[expect]]\nframe = 5\npicture = 'x.png'");
    write_test("b.toml", "[[expect]]\nframe = 5\npicture = './x.png'");
    write_test("c.toml", "[[expect]]\nframe = 6\npicture = 'x.png'");
    EXPECT_THAT(shell("waka test . --update --jobs 3"),
                Ends(2, "c.toml:5: wants other contents for x.png than a.toml:5"));
    EXPECT_THAT(shell("waka test ."), Ends(1, "2 passed, 1 failed"));
}

}  // namespace
}  // namespace waka::regress
