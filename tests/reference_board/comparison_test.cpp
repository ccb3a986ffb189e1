// board::Machine, with all its shortcuts, against the reference board.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstring>
#include <random>

#include "harness/programs.hpp"
#include "media/image.hpp"
#include "reference_board/model/board.hpp"
#include "reference_board/restless_program.hpp"

namespace waka::reference {
namespace {

/// What the programs of a test did on the reference board, so that none agrees by doing nothing.
struct Activity {
    int interrupts = 0;
    int resets = 0;
    int shared_fetches = 0;
    int writes_under_the_beam = 0;
    int frames_with_sound = 0;

    void add(const Frame& frame) {
        interrupts += frame.interrupts;
        resets += frame.began_with_reset ? 1 : 0;
        shared_fetches += frame.shared_fetches;
        for (const Write& write : frame.shared_writes) {
            const bool to_tiles = (write.address & 0x1800) == 0;
            if (to_tiles && write.t % kFrameTStates / kLineTStates >= kBlankLines) ++writes_under_the_beam;
        }
        if (std::ranges::adjacent_find(frame.samples, std::not_equal_to()) != frame.samples.end()) {
            ++frames_with_sound;
        }
    }
};

Chips chips_of(const board::RomImage& image) {
    Chips chips{.palette = image.palette, .lookup = image.lookup, .waves = image.waves};
    std::copy_n(image.program.begin(), chips.program.size(), chips.program.begin());
    std::copy_n(image.graphics.begin(), chips.graphics.size(), chips.graphics.begin());
    return chips;
}

template <class T>
testing::AssertionResult same(std::span<const T> actual, const std::vector<T>& expected) {
    if (actual.size() != expected.size()) return testing::AssertionFailure() << "the sizes differ";
    if (std::memcmp(actual.data(), expected.data(), actual.size_bytes()) == 0) {
        return testing::AssertionSuccess();
    }
    const auto [ours, theirs] = std::ranges::mismatch(actual, expected);
    return testing::AssertionFailure()
           << "element " << ours - actual.begin() << " is " << +*ours << ", not " << +*theirs;
}

void compare(const board::RomImage& image, u32 seed, int frames, Activity& activity) {
    board::Machine machine = test::machine_for(image, board::Timing::Board, {.picture = true, .sound = true});
    Board model(chips_of(image));
    std::mt19937 random(seed);
    for (int number = 0; number < frames; ++number) {
        SCOPED_TRACE(testing::Message() << "seed " << seed << ", frame " << number);
        const auto buttons = static_cast<u16>(random());
        machine.set_buttons(buttons);
        model.set_buttons(buttons);
        const Frame frame = model.run_frame();
        activity.add(frame);

        ASSERT_EQ(machine.run_frame(), frame.began_with_reset);
        ASSERT_EQ(machine.state().clock, model.clock());
        ASSERT_TRUE(machine.state().cpu == model.registers());
        ASSERT_TRUE(same<u8>(machine.state().dump_ram(), frame.ram));
        ASSERT_TRUE(same<u8>(media::to_image(machine.picture()).rgb, frame.picture));
        ASSERT_TRUE(same<i16>(machine.samples(), frame.samples));
    }
}

Activity compare_seeds(auto make_image, u32 seeds, int frames) {
    Activity activity;
    for (u32 seed = 1; seed <= seeds; ++seed) compare(make_image(seed), seed, frames, activity);
    return activity;
}

TEST(Machine, AgreesOnProgramsThatRunFromRamAndWriteEverywhere) {
    const Activity activity = compare_seeds(test::restless_image, 12, 30);
    EXPECT_GT(activity.interrupts, 250);
    EXPECT_EQ(activity.resets, 3);
    EXPECT_GT(activity.shared_fetches, 1'000'000);
    EXPECT_GT(activity.writes_under_the_beam, 50'000);
    EXPECT_GT(activity.frames_with_sound, 300);
}

TEST(Machine, AgreesOnProgramsThatWaitAndStarveTheWatchdog) {
    const Activity activity = compare_seeds(test::busy_image, 4, 70);
    EXPECT_GT(activity.interrupts, 200);
    EXPECT_GE(activity.resets, 2);
    EXPECT_GT(activity.writes_under_the_beam, 1000);
    EXPECT_GT(activity.frames_with_sound, 30);
}

TEST(Machine, AgreesOnRandomBytes) {
    const Activity activity = compare_seeds([](u32 seed) { return test::random_image(seed); }, 16, 20);
    EXPECT_GT(activity.resets, 0);
    EXPECT_GT(activity.shared_fetches, 1000);
}

}  // namespace
}  // namespace waka::reference
