// The traces in tests/board/sets were made by an earlier model, so they check this one too.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>

#include "harness/harness.hpp"
#include "media/png.hpp"
#include "reference_board/set_run.hpp"

namespace waka::reference {
namespace {

test::Outcome run_tracer(const Path& folder, const std::string& frames) {
    return test::run_program({test::binary_path("tests/waka_reference_trace"), folder, frames});
}

class StoredSet : public testing::TestWithParam<const char*> {
protected:
    static Path folder() { return test::source_path("tests/board/sets") / GetParam(); }
};

TEST_P(StoredSet, GivesItsTrace) {
    const std::string trace = test::contents_of(folder() / "board.trace");
    const auto frames = std::ranges::count(trace, '\n');
    ASSERT_GE(frames, 100);
    const test::Outcome outcome = run_tracer(folder(), std::to_string(frames));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.out, trace);
}

TEST_P(StoredSet, GivesTheEarlierModelsWritesRamAndLastPicture) {
    const auto archive = test::reference_path("data/board-timing.tar.xz");
    if (!archive) GTEST_SKIP() << "needs the optional board-timing.tar.xz";
    const test::ScratchFolder scratch;
    ASSERT_EQ(test::run_program({"tar", "-xf", *archive, "-C", scratch.path()}).status, 0);
    const Path results = scratch / "board-timing" / GetParam();
    const std::string ram = test::contents_of(results / "board.ram");
    constexpr std::size_t kDumpSize = 3088;
    ASSERT_GE(ram.size(), 100 * kDumpSize);

    SetRun run(folder());
    Frame frame;
    std::string writes;
    for (std::size_t number = 0; number < ram.size() / kDumpSize; ++number) {
        frame = run.run_frame();
        ASSERT_TRUE(text_of(frame.ram) == ram.substr(number * kDumpSize, kDumpSize)) << "frame " << number;
        if (number >= 3) continue;
        for (const Write& write : frame.shared_writes) {
            writes += fmt::format("{} {:04X} {:02X}\n", write.t, write.address, write.data);
        }
    }
    EXPECT_TRUE(writes == test::contents_of(results / "writes.txt"));
    EXPECT_TRUE(frame.picture == media::read_png(results / "last.png").rgb);
}

INSTANTIATE_TEST_SUITE_P(Sets, StoredSet,
                         testing::Values("busy-im1", "busy-im2", "directed", "poll", "watchdog"));

TEST(Tracer, RefusesWhatTheModelCannotRun) {
    const test::ScratchFolder set;
    std::filesystem::copy(test::source_path("tests/board/sets/poll/roms"), set / "roms");
    const auto expect_refusal = [&](const char* frames, const char* cause) {
        const test::Outcome outcome = run_tracer(set.path(), frames);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, testing::HasSubstr(cause));
    };
    expect_refusal("1x", "a number of frames");
    for (const char* script : {"3 poke 4c00=01\n", "#: timing mame\n", "#: dsw 0x00\n"}) {
        set.write("moves.input", script);
        expect_refusal("1", "more than buttons");
    }
    set.write("roms/pacman.6f", "short");
    expect_refusal("1", "shorter than 4096 bytes");
}

}  // namespace
}  // namespace waka::reference
