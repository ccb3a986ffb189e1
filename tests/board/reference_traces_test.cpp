// The sets in sets/ come with what an independent, T-state-stepped model of the circuit made of them.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "base/text.hpp"
#include "harness/harness.hpp"
#include "media/frame_trace.hpp"
#include "replay/launch.hpp"

namespace waka::board {
namespace {

class BoardTiming : public testing::TestWithParam<const char*> {
protected:
    static replay::Timeline start() {
        const Path folder = test::source_path("tests/board/sets") / GetParam();
        return replay::launch({.roms = folder / "roms", .input = folder / "moves.input"})
            .timeline(replay::Timeline::Snapshots::Off);
    }
};

TEST_P(BoardTiming, GivesEveryTraceLineOfTheModel) {
    const std::string expected =
        test::contents_of(test::source_path("tests/board/sets") / GetParam() / "board.trace");
    const auto lines = split(trim(expected), '\n');
    ASSERT_GE(lines.size(), 100U);
    for (const bool every_cycle : {false, true}) {
        replay::Timeline timeline = start();
        timeline.machine().set_outputs({.picture = true});
        timeline.machine().set_every_cycle(every_cycle);
        media::FrameTracer tracer(timeline.machine());
        for (const std::string_view line : lines) {
            timeline.run_frame();
            ASSERT_EQ(tracer.trace(timeline.machine()).line(), line) << "every cycle: " << every_cycle;
        }
    }
}

TEST_P(BoardTiming, WritesInTheSameTStatesAsTheModel) {
    const auto archive = test::reference_path("data/board-timing.tar.xz");
    if (!archive) GTEST_SKIP() << "needs board-timing.tar.xz from the reference data";
    const std::string expected =
        test::run_program({"tar", "-xOf", *archive, fmt::format("board-timing/{}/writes.txt", GetParam())})
            .out;
    const auto lines = split(trim(expected), '\n');
    ASSERT_GT(lines.size(), 1000U);

    replay::Timeline timeline = start();
    std::size_t next = 0;
    while (timeline.state().frame < 3) {
        for (const Access& access : timeline.step().accesses()) {
            if (access.kind != Access::Kind::Write || !is_on_shared_bus(access.address)) continue;
            ASSERT_LT(next, lines.size());
            ASSERT_EQ(fmt::format("{} {:04X} {:02X}", access.time(), access.address, access.data),
                      lines[next++]);
        }
    }
    EXPECT_EQ(next, lines.size());
}

INSTANTIATE_TEST_SUITE_P(Sets, BoardTiming,
                         testing::Values("busy-im1", "busy-im2", "directed", "poll", "watchdog"));

}  // namespace
}  // namespace waka::board
