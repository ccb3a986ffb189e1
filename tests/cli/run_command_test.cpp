#include <gmock/gmock.h>

#include <csignal>

#include "base/crc32.hpp"
#include "base/text.hpp"
#include "harness/harness.hpp"
#include "media/png.hpp"

namespace waka::cli {
namespace {

using test::contents_of;
using testing::HasSubstr;
using Arguments = std::vector<std::string>;

class RunCommand : public testing::Test {
protected:
    static Path in_set(const Path& name) { return test::source_path("tests/board/sets/busy-im2") / name; }

    static test::Outcome run(Arguments arguments) {
        arguments.insert(arguments.begin(), {"run", in_set("roms")});
        return test::run_waka(arguments);
    }

    static test::Outcome run_moves(Arguments arguments) {
        arguments.insert(arguments.end(), {"--input", in_set("moves.input")});
        return run(arguments);
    }

    /// The reference model's lines for frames `first` to `last`.
    static std::string model_trace(int first, int last) {
        const std::string trace = contents_of(in_set("board.trace"));
        const auto lines = split(trace, '\n');
        return {lines[first].data(), lines[last + 1].data()};
    }

    /// Signals an endless run once its first trace line, which is all that this prints, shows it under way.
    test::Outcome signalled(int signal, const Path& state) {
        const std::string script = R"sh(
            signal=$1 pipe=$2; shift 2
            ulimit -c 0; mkfifo "$pipe"
            "$@" >"$pipe" &
            exec <"$pipe"; rm "$pipe"
            head -n 1; kill -"$signal" $!; cat >/dev/null; wait $!)sh";
        return test::run_program({"sh", "-c", script, "sh", std::to_string(signal), scratch / "pipe",
                                  test::binary_path("waka"), "run", in_set("roms"), "--input",
                                  in_set("moves.input"), "--frames", "1000000000", "--trace-frames", "-",
                                  "--save-state", state});
    }

    test::ScratchFolder scratch;
};

TEST_F(RunCommand, PrintsTheLastTraceLineUnlessAnOutputTakesStdout) {
    EXPECT_EQ(run_moves({"--frames", "30"}).out, model_trace(29, 29));
    EXPECT_EQ(run_moves({"--frames", "30", "--trace-frames", "-"}).out, model_trace(0, 29));
    EXPECT_EQ(run_moves({"--frames", "3", "--dump-ram", "-"}).out.size(), 3U * 3088);
    EXPECT_EQ(run_moves({"--frames", "3", "--wav", "-"}).out.size(), 44U + 3 * 1584 * 2);
}

TEST_F(RunCommand, WritesTheRamAndPictureThatTheTraceSumsUp) {
    ASSERT_EQ(
        run_moves({"--frames", "9", "--dump-ram", scratch / "ram", "--screenshot", scratch / "png"}).status,
        0);
    const std::string line = model_trace(8, 8);
    EXPECT_EQ(crc32_of(bytes_of(contents_of(scratch / "ram").substr(8 * 3088))),
              parse_hex(split_words(line)[1]));
    EXPECT_EQ(crc32_of(media::read_png(scratch / "png").rgb), parse_hex(split_words(line)[2]));
}

TEST_F(RunCommand, TracesTheCpuWithoutChangingTheRun) {
    EXPECT_EQ(run_moves({"--frames", "2", "--trace-cpu", scratch / "cpu"}).out, model_trace(1, 1));
    EXPECT_THAT(std::string(split(contents_of(scratch / "cpu"), '\n')[1]), HasSubstr("ld sp,"));
}

TEST_F(RunCommand, GoesOnFromAStateWithTheSameScriptAndSound) {
    run_moves({"--frames", "30", "--wav", scratch / "whole"});
    run_moves({"--frames", "10", "--save-state", scratch / "state"});
    EXPECT_EQ(run_moves({"--frames", "20", "--load-state", scratch / "state", "--wav", scratch / "rest",
                         "--trace-frames", "-"})
                  .out,
              model_trace(10, 29));
    EXPECT_TRUE(contents_of(scratch / "whole").ends_with(contents_of(scratch / "rest").substr(44)));
}

TEST_F(RunCommand, OpensTheSamplesOfFormatVersion1) {
    const test::Outcome outcome =
        run({"--input", test::source_path("tests/replay/samples/version-1.input"), "--trace-frames", "-"});
    EXPECT_EQ(outcome.out, model_trace(40, 99));
    EXPECT_THAT(outcome.err, testing::Not(HasSubstr("warning")));
}

TEST_F(RunCommand, LetsAFlagOverruleARecordingWithAWarning) {
    const Path script =
        scratch.write("a", "#: timing board\n#: dsw 0x01\n#: program 00000001\n#: frames 5\n#: end\n");
    const test::Outcome outcome = run({"--input", script, "--timing", "mame", "--dsw", "0xc9"});
    EXPECT_EQ(outcome.out, run({"--frames", "5", "--timing", "mame"}).out);
    EXPECT_THAT(outcome.err, HasSubstr("made with timing board, but runs with timing mame"));
    EXPECT_THAT(outcome.err, HasSubstr("made with dsw 0x01"));
    EXPECT_THAT(outcome.err, HasSubstr("made with program 00000001"));
}

TEST_F(RunCommand, WarnsOfAnEmptyScript) {
    EXPECT_THAT(run({"--frames", "1", "--input", scratch.write("a", "")}).err, HasSubstr("holds no inputs"));
}

TEST_F(RunCommand, AdoptsAStatesTimingAndSwitches) {
    run({"--frames", "4", "--timing", "mame", "--dsw", "0x12", "--save-state", scratch / "state"});
    EXPECT_EQ(run({"--frames", "4", "--load-state", scratch / "state"}).out,
              run({"--frames", "8", "--timing", "mame", "--dsw", "0x12"}).out);
}

TEST_F(RunCommand, AStateFromMidFrameGivesTheUnbrokenPictureOrSaysThatItCannot) {
    // It rewrites every tile and colour all the time.
    const Path program =
        scratch.write("mid.bin", Bytes{0x31, 0xc0, 0x4f, 0x32, 0xc0, 0x50, 0x0c, 0x21, 0x00, 0x40, 0x71, 0x23,
                                       0x7c, 0xfe, 0x48, 0x20, 0xf9, 0x18, 0xf0});
    const auto run_mid = [&](Arguments arguments) {
        arguments.insert(arguments.begin(), {"run", program.string(), "--set", "builtin"});
        return test::run_waka(arguments);
    };
    const auto from = [&](const std::string& sample, const char* frames) {
        return run_mid({"--load-state", test::source_path("tests/replay/samples/" + sample).string(),
                        "--frames", frames});
    };
    const test::Outcome whole = from("version-2.state", "1"), older = from("version-1-mid-frame.state", "2");
    EXPECT_EQ(whole.out, run_mid({"--frames", "7"}).out);
    EXPECT_THAT(whole.err, Not(HasSubstr("mid-frame")));
    EXPECT_EQ(older.out, run_mid({"--frames", "8"}).out);
    EXPECT_THAT(older.err, HasSubstr("the picture of frame 6 may differ"));
}

TEST_F(RunCommand, RefusesBadUsageAndLosesNothing) {
    const std::string kept = scratch.write("kept", "1 up\n"), old = scratch.write("old", "old");
    for (const auto& [arguments, message] : std::vector<std::pair<Arguments, const char*>>{
             {{}, "how many frames"},
             {{"--frames", "0"}, "is not a number from 1"},
             {{"--frames", "010"}, "no leading zero"},
             {{"--frames", "1", "--dsw", "256"}, "--dsw"},
             {{"--frames", "1", "--timing", "fast"}, "is not a timing"},
             {{"--frames", "1", "--bogus"}, "--bogus"},
             {{"--frames", "1", "--input", ""}, "--input"},
             {{"--frames", "1", "--overlay"}, "Add --screenshot"},
             {{"--frames", "1", "--wav", "-", "--ghosts", "-"}, "already goes to stdout"},
             {{"--frames", "1", "--input", kept, "--wav", kept}, "which this run reads"},
             {{"--frames", "1", "--load-state", kept}, "is not a waka state"},
             {{"--frames", "2000000", "--wav", kept}, "holds at most"},
             {{"--frames", "1", "--trace-frames", old, "--wav", scratch / "no/a.wav"}, "cannot be written"},
         }) {
        const test::Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
    EXPECT_EQ(contents_of(kept), "1 up\n");
    EXPECT_EQ(contents_of(old), "old");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 2);
}

TEST_F(RunCommand, KeepsTheOldStateWhenItIsKilled) {
    const std::string state = scratch.write("state", "old");
    const test::Outcome outcome = signalled(SIGKILL, state);
    EXPECT_EQ(outcome.out, model_trace(0, 0));
    EXPECT_EQ(outcome.status, 128 + SIGKILL);
    EXPECT_EQ(contents_of(state), "old");
}

TEST_F(RunCommand, LeavesNothingHalfWrittenAfterASignalThatItCanCatch) {
    const std::string state = scratch.write("state", "old");
    for (const int signal : {SIGINT, SIGTERM, SIGXFSZ}) {
        const test::Outcome outcome = signalled(signal, state);
        EXPECT_EQ(outcome.out, model_trace(0, 0));
        EXPECT_EQ(outcome.status, 128 + signal);
        EXPECT_EQ(contents_of(state), "old");
        EXPECT_EQ(std::distance(std::filesystem::directory_iterator(scratch.path()), {}), 1);
    }
}

TEST(CommandLine, KnowsItsVersionAndSuggestsACommand) {
    EXPECT_THAT(test::run_waka({"--version"}).out, testing::MatchesRegex("waka [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    const test::Outcome outcome = test::run_waka({"rnu"});
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, HasSubstr("Did you mean `run`?"));
}

}  // namespace
}  // namespace waka::cli
