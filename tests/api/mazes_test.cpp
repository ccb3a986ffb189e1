#include "waka/mazes.hpp"

#include <gmock/gmock.h>

#include <numeric>

#include "base/crc32.hpp"
#include "harness/harness.hpp"
#include "waka/testing.hpp"

// tests/python goes further. These run under the sanitizers too.
namespace waka {
namespace {

/// A checksum of all that 5 games show in short episodes.
u32 play(Mazes::Observation observation, int threads) {
    Mazes mazes(Emulator("builtin"), 5,
                {.observation = observation, .max_episode_frames = 60, .threads = threads});
    const std::vector<std::size_t> shape = mazes.shape();
    Bytes seen(std::reduce(shape.begin(), shape.end(), mazes.size(), std::multiplies()));
    mazes.reset(seen);
    u32 checksum = 0;
    for (int step = 0; step < 40; ++step) {
        const std::vector actions(mazes.size(), static_cast<Mazes::Action>(step / 3 % 5));
        for (const Mazes::Outcome& outcome : mazes.step(actions, seen)) {
            EXPECT_EQ(outcome.truncated, step % 16 == 14);
            checksum += outcome.reward;
        }
        checksum = crc32_of(seen, checksum);
    }
    return checksum;
}

TEST(Mazes, ThreadsChangeNoResult) {
    using enum Mazes::Observation;
    for (const Mazes::Observation observation : {Rgb, Grey, Ram, Grid})
        EXPECT_EQ(play(observation, 1), play(observation, 3));
}

TEST(Mazes, RefusesWhatDoesNotFit) {
    const Emulator game("builtin");
    EXPECT_THROW(Mazes(game, 0, {}), Error);
    EXPECT_THROW(Mazes(game, 1, {.observation = Mazes::Observation{4}}), Error);
    EXPECT_THROW(Mazes(Emulator("probe"), 1, {}), Error);
    Mazes mazes(game, 2, {.observation = Mazes::Observation::Ram});
    Bytes seen(2 * 0x1000);
    EXPECT_THROW(mazes.reset(std::span(seen).first(0x1000)), Error);
    EXPECT_THROW(mazes.reset(seen, std::array{true}), Error);
    EXPECT_THROW(mazes.step(std::array{Mazes::Action::Up}, seen), Error);
    EXPECT_THROW(mazes.step(std::array{Mazes::Action::Up, Mazes::Action{5}}, seen), Error);
    EXPECT_THROW(mazes.seed(2, 0), Error);
}

TEST(RunTest, AFailureLeavesARecordingThatReplaysToIt) {
    const test::ScratchFolder folder;
    const Path file = folder.write(
        "a.toml", "roms = 'builtin'\nframes = 50\n[[expect]]\nframe = 40\nthat = '[credits] == 1'\n");
    const TestResult result = run_test(file, folder / "failures");
    EXPECT_EQ(result.status, TestResult::Status::Failed);
    const std::size_t start = result.report.find("recording: ") + 11;
    const std::string recording = result.report.substr(start, result.report.find('\n', start) - start);
    EXPECT_EQ(test::run_waka({"run", "--input", recording}).out,
              test::run_waka({"run", "--frames", "41"}).out);
    EXPECT_EQ(run_test(file, {}, [] { return false; }).status, TestResult::Status::Broken);
}

TEST(Emulator, AMissingSetHasAnErrorOfItsOwn) { EXPECT_THROW(Emulator("no_such_set"), SetNotFound); }

}  // namespace
}  // namespace waka
