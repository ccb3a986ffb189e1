#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "harness/harness.hpp"
#include "media/gif_reader.hpp"
#include "media/png.hpp"

namespace waka::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Words = std::vector<std::string>;

class VideoFlag : public testing::Test {
protected:
    VideoFlag() { make_folders(out_); }

    /// Runs Tidepool's recorded game in `out_`. `before` is a shell's commands.
    [[nodiscard]] test::Outcome play(const Words& arguments, const std::string& before = ":") const {
        Words command{"sh",
                      "-c",
                      "cd \"$0\" || exit; " + before + "; exec \"$@\"",
                      out_,
                      test::binary_path("waka"),
                      "run",
                      "--input",
                      test::source_path("tests/builtin_game/two-levels.input")};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return test::run_program(command);
    }

    [[nodiscard]] media::Image screenshot_of(int frame, Words flags = {}) const {
        flags.insert(flags.end(), {"--frames", std::to_string(frame + 1), "--screenshot", "shot.png"});
        EXPECT_EQ(play(flags).status, 0);
        return media::read_png(out_ / "shot.png");
    }

    /// Gives the commands that put it on PATH. It passes the trial, and then runs `script`, with its output
    /// in `$out`.
    [[nodiscard]] std::string mock_ffmpeg(const std::string& script, bool passes_trial = true) const {
        const std::string trial = R"([ -s "$out" ] || { cat >"$out"; exit; })";
        const Path mock = folder_.write("bin/ffmpeg", "#!/bin/sh\nfor out; do :; done; out=${out#file:}\n" +
                                                          (passes_trial ? trial : "") + "\n" + script);
        std::filesystem::permissions(mock, std::filesystem::perms::owner_all);
        return "PATH=$PWD/../bin:$PATH";
    }

    [[nodiscard]] Words files_left() const {
        Words names;
        for (const auto& entry : std::filesystem::directory_iterator(out_))
            names.push_back(entry.path().filename());
        return names;
    }

    test::ScratchFolder folder_;
    Path out_ = folder_ / "out";
};

TEST_F(VideoFlag, AGifShowsTheScreenshotsOfItsFramesAtTheirTimes) {
    for (const Words& flags : {Words{}, Words{"--overlay", "--scale", "2"}}) {
        Words arguments{"--frames", "1000", "--from", "940", "--video", "a.GIF"};
        arguments.insert(arguments.end(), flags.begin(), flags.end());
        ASSERT_EQ(play(arguments).status, 0);
        const auto pictures = test::read_gif(out_ / "a.GIF");
        EXPECT_NEAR(test::duration_of(pictures), 60 * 1.65, 1);
        for (const auto& [frame, time] : {std::pair(940, 0), std::pair(980, 66), std::pair(999, 98)}) {
            const media::Image wanted = screenshot_of(frame, flags);
            const auto shown = std::ranges::upper_bound(pictures, time, {}, &test::GifPicture::start) - 1;
            ASSERT_EQ(shown->image.width, wanted.width);
            const int allowed = flags.empty() ? 0 : 24;
            EXPECT_TRUE(std::ranges::equal(shown->image.rgb, wanted.rgb, [&](int a, int b) {
                return std::abs(a - b) <= allowed;
            })) << frame;
        }
    }
}

TEST_F(VideoFlag, ChangesNeitherTheRunNorItsOtherOutputs) {
    const auto plain = play({"--frames", "700", "--wav", "a.wav"});
    EXPECT_EQ(play({"--frames", "700", "--wav", "b.wav", "--video", "b.gif", "--from", "690"}).out,
              plain.out);
    EXPECT_TRUE(test::contents_of(out_ / "a.wav") == test::contents_of(out_ / "b.wav"));
}

TEST_F(VideoFlag, BadFlagsAreRefusedAndLeaveNothing) {
    ASSERT_EQ(play({"--frames", "20", "--save-state", "../20.state"}).status, 0);
    for (auto [arguments, message] : std::vector<std::pair<Words, std::string>>{
             {{"--video", "a.avi"}, "End the name with .gif, .mp4 or .webm"},
             {{"--video", "gif"}, "End the name with"},
             {{"--video", "-"}, "End the name with"},
             {{"--video", "a.gif", "--from", "10"}, "no frame 10, only 0 to 9"},
             {{"--video", "a.gif", "--from", "5", "--load-state", "../20.state"},
              "no frame 5, only 20 to 29"},
             {{"--from", "5"}, "Add --video"},
             {{"--video", "a.gif", "--screenshot", "a.gif"}, "another output"},
             {{"--video", "nowhere/a.mp4"}, "cannot be written"},
         }) {
        arguments.insert(arguments.end(), {"--frames", "10"});
        const auto outcome = play(arguments);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_THAT(files_left(), IsEmpty());
}

TEST_F(VideoFlag, AVideoReplacesOnlyAVideoAndOnlyAVideoReplacesIt) {
    for (int i = 0; i < 2; ++i) EXPECT_EQ(play({"--frames", "1", "--video", "a.gif"}).status, 0);
    EXPECT_THAT(play({"--frames", "1", "--wav", "a.gif"}).err, HasSubstr("is a video"));
    folder_.write("out/moves.mp4", "400 coin1\n");
    EXPECT_THAT(play({"--frames", "1", "--video", "moves.mp4"}).err, HasSubstr("is an input script"));
}

TEST_F(VideoFlag, AMissingOrUnfitFfmpegIsFoundOutBeforeTheRun) {
    const Words arguments{"--frames", "1", "--video", "a.mp4", "--trace-cpu", "-"};
    const auto expect_refusal = [&](const std::string& before, const char* message) {
        const auto outcome = play(arguments, before);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err,
                    testing::AllOf(HasSubstr(message), HasSubstr("Install"), HasSubstr("use .gif")));
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(files_left(), IsEmpty());
    };
    expect_refusal("PATH=$PWD", "needs ffmpeg, which is not on PATH");
    expect_refusal(mock_ffmpeg("echo Unknown encoder >&2; exit 1", false), "ffmpeg failed: Unknown encoder");
    expect_refusal(mock_ffmpeg("cat >/dev/null", false), "wrote nothing");
}

TEST_F(VideoFlag, AnFfmpegThatFailsLaterLeavesTheOldFile) {
    folder_.write("out/a.webm", "old");
    for (const std::string reading : {":", "cat >/dev/null"}) {
        // It says more than a pipe holds.
        const auto outcome = play({"--frames", "10", "--video", "a.webm"},
                                  mock_ffmpeg("yes No space | head -n 99999 >&2; " + reading + "; exit 1"));
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr("ffmpeg failed: No space\n"));
        EXPECT_THAT(files_left(), ElementsAre("a.webm"));
        EXPECT_EQ(test::contents_of(out_ / "a.webm"), "old");
    }
}

TEST_F(VideoFlag, ASignalLeavesNoFileAndNoProcess) {
    for (const std::string signal : {"INT", "TERM", "HUP"}) {
        const std::string script =
            "echo $$ >../pid; kill -" + signal + " $PPID; cat >/dev/null; exec sleep 60";
        EXPECT_NE(play({"--frames", "1000000000", "--video", "a.mp4"}, mock_ffmpeg(script)).status, 0);
        EXPECT_THAT(files_left(), IsEmpty());
        const std::string pid = test::contents_of(folder_ / "pid");
        EXPECT_NE(test::run_program({"sh", "-c", "kill -0 " + pid}).status, 0) << signal;
    }
}

TEST_F(VideoFlag, AGifThatDoesNotFitLeavesNothing) {
    const auto outcome = play({"--frames", "900", "--video", "a.gif"}, "trap '' XFSZ; ulimit -f 8");
    EXPECT_THAT(outcome.err, HasSubstr("cannot be written"));
    EXPECT_THAT(files_left(), IsEmpty());
}

class RealFfmpeg : public VideoFlag {
protected:
    void SetUp() override {
        if (test::run_program({"sh", "-c", "command -v ffmpeg && command -v ffprobe"}).status != 0)
            GTEST_SKIP() << "ffmpeg is not installed";
    }

    static std::string probe(const Path& file, const std::string& entries) {
        return test::run_program({"ffprobe", "-v", "error", "-count_packets", "-show_entries", entries, "-of",
                                  "csv=p=0", file})
            .out;
    }

    static std::string decode(const Path& file, Words options) {
        options.insert(options.begin(), {"ffmpeg", "-v", "error", "-i", file});
        options.emplace_back("-");
        return test::run_program(options).out;
    }

    /// In seconds.
    static double first_sound_in(const Path& file) {
        const std::string bytes = decode(file, {"-af", "highpass=f=100", "-ar", "48000", "-f", "s16le"});
        std::vector<i16> samples(bytes.size() / 2);
        std::memcpy(samples.data(), bytes.data(), 2 * samples.size());
        const auto loud = std::ranges::find_if(samples, [](int sample) { return std::abs(sample) > 1000; });
        EXPECT_NE(loud, samples.end());
        return static_cast<double>(loud - samples.begin()) / 48000;
    }
};

TEST_F(RealFfmpeg, MoviesHoldEveryFrameWithItsSoundUnderAnyName) {
    constexpr int kFirst = 380, kFrames = 60;
    ASSERT_EQ(play({"--frames", std::to_string(kFirst + kFrames), "--wav", "all.wav"}).status, 0);
    const double coin = first_sound_in(out_ / "all.wav") - kFirst * 0.0165;
    ASSERT_GT(coin, 0.1);
    const media::Image last = screenshot_of(kFirst + kFrames - 1, {"--scale", "2"});
    make_folders(out_ / "-y http:'\"$(x)%d 鬼");

    for (const auto& [name, streams] :
         {std::pair("a.Mp4", "h264,448,576,yuv420p\naac\n"),
          std::pair("-y http:'\"$(x)%d 鬼/-b:.webm", "vp9,448,576,yuv420p\nopus\n")}) {
        SCOPED_TRACE(name);
        const auto outcome = play({"--frames", std::to_string(kFirst + kFrames), "--from",
                                   std::to_string(kFirst), std::string("--video=") + name});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        const Path file = out_ / name;
        EXPECT_EQ(probe(file, "stream=codec_name,width,height,pix_fmt"), streams);
        EXPECT_EQ(std::stoi(probe(file, "stream=nb_read_packets")), kFrames);
        EXPECT_NEAR(std::stod(probe(file, "format=duration")), kFrames * 0.0165, 0.03);
        EXPECT_NEAR(first_sound_in(file), coin, 0.008);

        const std::string shown = decode(file, {"-vf", "select=eq(n\\,59)", "-frames:v", "1", "-sws_flags",
                                                "neighbor", "-pix_fmt", "rgb24", "-f", "rawvideo"});
        ASSERT_EQ(shown.size(), last.rgb.size());
        double squares = 0;
        for (std::size_t i = 0; i < shown.size(); ++i)
            squares += std::pow(static_cast<u8>(shown[i]) - last.rgb[i], 2);
        EXPECT_LT(std::sqrt(squares / shown.size()), 4);
    }
}

}  // namespace
}  // namespace waka::cli
