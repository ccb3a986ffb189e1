#include <gtest/gtest.h>

#include <algorithm>

#include "harness/programs.hpp"

namespace waka::board {
namespace {

using Writes = std::vector<WriteWatch::Write>;

/// The watched writes of a frame, from the bus's own log.
Writes stepped_writes(Machine& machine, std::span<const u16> watched) {
    Writes writes;
    for (bool ended = false; !ended;) {
        const Step& step = machine.step();
        for (const Access& access : step.accesses()) {
            const u16 plain = machine.without_mirrors(access.address);
            if (access.kind == Access::Kind::Write && std::ranges::binary_search(watched, plain))
                writes.push_back({plain, access.data});
        }
        ended = step.ended_frame;
    }
    return writes;
}

std::size_t expect_same_writes(const RomImage& image, Timing timing, Outputs outputs,
                               std::span<const u16> watched) {
    Machine plain = test::machine_for(image, timing, outputs), watching = plain;
    watching.watch_writes(watched);
    std::size_t count = 0;
    for (int frame = 0; frame < 6; ++frame) {
        watching.poke(watched.front(), 1);
        plain.poke(watched.front(), 1);
        watching.run_frame();
        EXPECT_TRUE(std::ranges::equal(watching.watched_writes(), stepped_writes(plain, watched))) << frame;
        EXPECT_TRUE(watching.state() == plain.state());
        count += watching.watched_writes().size();
    }
    if (outputs.picture) {
        EXPECT_TRUE(watching.picture().cells == plain.picture().cells);
    }
    return count;
}

TEST(WriteWatch, ListsWhatTheBusLogsAndChangesNoRun) {
    std::size_t count = 0;
    for (u32 seed = 0; seed < 8; ++seed) {
        std::vector<u16> watched;
        for (u32 address = 0x4000 + seed * 0x1c0; address < 0x5000; address += 3) {
            if (address < 0x4800 || address >= kWorkRam) watched.push_back(address);
        }
        const RomImage image =
            seed < 4 ? test::busy_image(seed) : test::random_image(seed, test::kAllKits[seed % 4]);
        for (const Timing timing : test::kBothTimings)
            count += expect_same_writes(image, timing, {.picture = seed % 2 == 0}, watched);
    }
    EXPECT_GT(count, 200);
}

TEST(WriteWatch, SeesEachTurnOfALoopThatWouldBeSkipped) {
    const RomImage image = test::with_code({0x32, 0x00, 0xec, 0x18, 0xfb});  // ld (ec00),a; jr back
    EXPECT_GT(expect_same_writes(image, Timing::Board, {}, std::array<u16, 1>{0x4c00}), 6 * 1900);
}

}  // namespace
}  // namespace waka::board
