#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/crc32.hpp"
#include "expr/symbol_file.hpp"
#include "ghosts/recording.hpp"
#include "harness/harness.hpp"
#include "regress/checks/expression_judge.hpp"
#include "replay/script.hpp"

// tests/original needs a ROM that we do not have, so its expectations are tried on recorded RAM.
namespace waka::regress {
namespace {

expr::Symbols original_symbols() { return expr::automatic_symbols({.family = roms::Family::PacMan}); }

class OriginalSuite : public testing::TestWithParam<std::string> {};

TEST_P(OriginalSuite, HoldsOnTheRecordedRam) {
    if (!test::have_recordings()) GTEST_SKIP() << test::kNoRecordings;
    const TestFile file = read_test_file(test::source_path("tests/original") / (GetParam() + ".toml"));
    EXPECT_TRUE(replay::read_script(file.resolve(file.input)) ==
                replay::read_script(test::recording_file(GetParam(), ".input")));

    const expr::Symbols symbols = original_symbols();
    std::vector<std::optional<ExpressionJudge>> judges(file.expectations.size());
    for (std::size_t i = 0; i < judges.size(); ++i) {
        if (file.expectations[i].kind != "checksums") judges[i].emplace(file, file.expectations[i], symbols);
    }
    ghosts::Watcher watcher;
    test::play_recording(GetParam(), [&](u64 frame, const board::RamDump& ram) {
        watcher.observe(frame, ram);
        // A watchdog reset would run the self-test again, which wipes the screen.
        EXPECT_EQ(ghosts::booted(ram), frame >= 296) << frame;
        for (std::size_t i = 0; i < judges.size(); ++i) {
            const Expectation& expected = file.expectations[i];
            const u64 last = expected.to.value_or(*file.frames - 1);
            if (frame < expected.from.value_or(0) || frame > last) continue;
            if (expected.kind == "checksums") {
                EXPECT_THAT(expected.value, testing::StartsWith(fmt::format("{:08x} ", crc32_of(ram))));
            } else if (const auto failure = judges[i]
                                                ? judges[i]->observe({ram, frame, &watcher}, frame == last)
                                                : std::nullopt) {
                ADD_FAILURE() << file.place(expected.line) << ", frame " << frame << ": " << failure->summary
                              << testing::PrintToString(failure->details);
                judges[i].reset();
            }
        }
    });
    EXPECT_EQ(watcher.frame() + 1, file.frames);
}

INSTANTIATE_TEST_SUITE_P(Scenario, OriginalSuite,
                         testing::Values("attract", "chase", "frightened", "pass-through", "blue-collision",
                                         "safe-spot", "elroy", "no-fright", "kill-screen"));

TEST(OriginalSuiteFiles, AllParseWithoutTheRom) {
    const expr::Symbols symbols = original_symbols();
    int files = 0;
    for (const auto& entry : std::filesystem::directory_iterator(test::source_path("tests/original"))) {
        if (entry.path().extension() != ".toml") continue;
        ++files;
        const TestFile file = read_test_file(entry.path());
        EXPECT_EQ(replay::read_script(file.resolve(file.input)).set, "pacman");
        EXPECT_EQ(file.watchdog_resets, 0);
        for (const Expectation& expected : file.expectations) {
            if (expected.kind == "checksums") continue;
            EXPECT_NO_THROW(ExpressionJudge(file, expected, symbols));
        }
    }
    EXPECT_EQ(files, 12);
}

}  // namespace
}  // namespace waka::regress
