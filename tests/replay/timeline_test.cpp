#include "replay/timeline.hpp"

#include <gmock/gmock.h>

#include <random>

#include "base/crc32.hpp"
#include "harness/harness.hpp"
#include "harness/programs.hpp"
#include "media/picture_checksum.hpp"
#include "replay/recording.hpp"
#include "replay/state_file.hpp"

namespace waka::replay {
namespace {

constexpr board::Outputs kPictureAndSound{.picture = true, .sound = true};

struct Seen {
    board::State state;
    u32 picture;
    u32 sound;
    bool operator==(const Seen&) const = default;
};

Seen look_at(board::Machine& machine) {
    const auto samples = machine.samples();
    return {machine.state(), media::checksum_of(machine.picture()),
            crc32_of({reinterpret_cast<const u8*>(samples.data()), samples.size_bytes()})};
}

Change random_change(std::mt19937& random) {
    switch (random() % 16) {
        case 0: return Reset{};
        case 1: return MoveDips{static_cast<u8>(random())};
        case 2: return Poke{static_cast<u16>(0x5040 + random() % 48), static_cast<u8>(random())};
        default: return Hold{static_cast<board::Buttons>(random())};
    }
}

std::vector<Input> random_inputs(u64 frames) {
    std::mt19937 random(6);
    std::vector<Input> inputs;
    for (u64 frame = 0; frame < frames; frame += random() % 4)
        inputs.push_back({frame, random_change(random)});
    return inputs;
}

class OnBothTimings : public testing::TestWithParam<board::Timing> {
protected:
    static constexpr u64 kFrames = 120;

    static board::Machine power_on() {
        return test::machine_for(test::busy_image(1), GetParam(), kPictureAndSound);
    }

    /// Each frame's end, in a run that never goes back.
    static std::vector<Seen> straight_run() {
        Timeline timeline(power_on(), random_inputs(kFrames), Timeline::Snapshots::Off);
        std::vector<Seen> frames;
        while (frames.size() < kFrames) {
            timeline.run_frame();
            frames.push_back(look_at(timeline.machine()));
        }
        return frames;
    }
};

TEST_P(OnBothTimings, SavingAndLoadingAtEveryFrameChangesNothing) {
    const std::vector<Seen> expected = straight_run();
    const board::Machine fresh = power_on();
    Bytes file = encode_state(fresh.state(), {});
    for (u64 frame = 0; frame < kFrames; ++frame) {
        board::Machine machine = fresh;
        machine.restore(decode_state(file, "a").state);
        Timeline timeline(machine, random_inputs(kFrames));
        timeline.run_frame();
        ASSERT_TRUE(look_at(timeline.machine()) == expected[frame]) << frame;
        file = encode_state(timeline.state(), {});
    }
}

TEST_P(OnBothTimings, RewindingToAnyFrameChangesNothing) {
    const std::vector<Seen> expected = straight_run();
    Timeline timeline(power_on(), random_inputs(kFrames));
    for (u64 frame = kFrames; frame-- > 0;) {
        timeline.seek(Moment::end_of_frame(frame));
        ASSERT_TRUE(look_at(timeline.machine()) == expected[frame]) << frame;
    }
    for (u64 frame = 1; frame < kFrames; frame += 37) {
        timeline.seek(Moment::end_of_frame(frame));
        ASSERT_TRUE(look_at(timeline.machine()) == expected[frame]) << frame;
    }
}

TEST_P(OnBothTimings, LookingAheadShowsTheFutureAndLeavesThePresent) {
    const std::vector<Seen> expected = straight_run();
    Timeline timeline(power_on(), random_inputs(kFrames));
    for (u64 frame = 0; frame < 40; ++frame) {
        timeline.run_frame();
        ASSERT_EQ(media::checksum_of(timeline.look_ahead(2)), expected[frame + 2].picture);
        ASSERT_TRUE(look_at(timeline.machine()) == expected[frame]);
    }
}

TEST_P(OnBothTimings, ARecordingMadeAcrossRewindsReplays) {
    std::mt19937 random(7);
    Timeline timeline(power_on());
    for (int turn = 0; turn < 300; ++turn) {
        if (turn % 50 == 49) timeline.seek(Moment::before_frame(timeline.state().frame - random() % 30));
        timeline.forget_future();
        if (turn % 40 == 0) timeline.edit(Poke{0x4123, static_cast<u8>(turn)});
        timeline.input(random_change(random));
        timeline.hold(random() % 2);
        timeline.run_frame();
    }
    const Script script = parse_script(format_script(recording_of(timeline, {})), "a");
    Timeline replay(power_on(), script.inputs);
    for (u64 frame = 0; frame < *script.frames; ++frame) replay.run_frame();
    EXPECT_TRUE(look_at(replay.machine()) == look_at(timeline.machine()));
}

TEST_P(OnBothTimings, AnEditInMidFrameIsReplayedUntilThePastIsChanged) {
    Timeline timeline(power_on(), random_inputs(kFrames));
    timeline.seek({20, true, 20 * board::kFrameLength + 9000});
    const Moment edited = timeline.now();
    timeline.edit(Poke{0x4e00, 0x55});
    timeline.seek(Moment::end_of_frame(50));
    const board::State later = timeline.state();
    EXPECT_THROW(recording_of(timeline, {}), UserError);

    timeline.seek(edited);
    EXPECT_EQ(timeline.machine().peek(0x4e00), 0x55);
    timeline.seek(Moment::end_of_frame(3));
    timeline.seek(Moment::end_of_frame(50));
    EXPECT_TRUE(timeline.state() == later);

    timeline.seek(Moment::end_of_frame(10));
    timeline.edit(Poke{0x4e01, 0x66});
    timeline.seek(Moment::end_of_frame(50));
    EXPECT_EQ(timeline.machine().peek(0x4e00), 0);
    EXPECT_EQ(timeline.machine().peek(0x4e01), 0x66);
    EXPECT_EQ(timeline.state().buttons, later.buttons);
}

INSTANTIATE_TEST_SUITE_P(Timeline, OnBothTimings, testing::ValuesIn(test::kBothTimings));

TEST(Timeline, KeepsEveryFrameOfALongRunInBoundedMemory) {
    static_assert(Timeline::kMaxSnapshots * sizeof(board::State) < 32 * kMiB);
    static_assert(Timeline::kMaxSnapshots / 2.0 * Timeline::kFramesPerSnapshot >
                  10 * 60 * board::kFramesPerSecond);
    Timeline timeline(test::machine_for(test::with_code({0x04, 0x76}), board::Timing::Mame));
    timeline.seek(Moment::end_of_frame(1000));
    const board::State early = timeline.state();
    timeline.seek(Moment::end_of_frame(Timeline::kMaxSnapshots * Timeline::kFramesPerSnapshot + 100));
    EXPECT_LT(timeline.snapshot_count(), Timeline::kMaxSnapshots);
    timeline.seek(Moment::end_of_frame(1000));
    EXPECT_TRUE(timeline.state() == early);
}

}  // namespace
}  // namespace waka::replay
