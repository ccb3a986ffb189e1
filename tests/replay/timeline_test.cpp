#include "replay/timeline.hpp"

#include <gmock/gmock.h>

#include <random>

#include "base/crc32.hpp"
#include "harness/harness.hpp"
#include "harness/programs.hpp"
#include "media/picture_checksum.hpp"
#include "replay/launch.hpp"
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
        default: return Hold{static_cast<u16>(random())};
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

TEST_P(OnBothTimings, AStateSavedInMidFrameGivesThatFramesPictureAndSound) {
    const auto reloaded = [](const Timeline& timeline) {
        const SavedState saved = decode_state(encode_state(timeline.state(), {}, timeline.lead_in()), "a");
        board::Machine machine = test::machine_for(test::busy_image(1), GetParam());
        EXPECT_EQ(load_state(saved, machine, "a"), std::nullopt);
        Timeline loaded(machine, random_inputs(kFrames), Timeline::Snapshots::On, saved.lead_in);
        loaded.machine().set_outputs(kPictureAndSound);
        return loaded;
    };
    const auto go_on = [](Timeline& timeline, u64 frame) {
        timeline.edit(Poke{0x4123, static_cast<u8>(frame)});
        timeline.edit(Poke{0x5055, 9});
        timeline.seek({frame, true, timeline.state().clock + 9000});
        z80::Registers cpu = timeline.state().cpu;
        ++cpu.r;
        timeline.edit(SetRegisters{cpu});
    };
    Timeline unbroken(power_on(), random_inputs(kFrames));
    for (u64 frame = 0; frame < 40; ++frame) {
        unbroken.edit(Poke{0x5045, static_cast<u8>(frame)});
        unbroken.seek({frame, true, frame * board::kFrameLength + frame * 1000});
        Timeline once = reloaded(unbroken);
        go_on(unbroken, frame);
        go_on(once, frame);
        Timeline twice = reloaded(once);
        for (Timeline* each : {&unbroken, &once, &twice}) each->run_frame();
        ASSERT_TRUE(look_at(once.machine()) == look_at(unbroken.machine())) << frame;
        ASSERT_TRUE(look_at(twice.machine()) == look_at(unbroken.machine())) << frame;
        twice.seek({});
        twice.run_frame();
        ASSERT_TRUE(look_at(twice.machine()) == look_at(unbroken.machine())) << frame;
    }
}

INSTANTIATE_TEST_SUITE_P(Timeline, OnBothTimings, testing::ValuesIn(test::kBothTimings));

TEST(Timeline, ReachesAnyFrameOfSixHoursQuicklyAndStepsBackFromThere) {
    constexpr u64 kSixHours = 1'310'000;
    // Counts its passes in HL, and sleeps until the watchdog resets it.
    Timeline timeline(test::machine_for(test::with_code({0x23, 0x76}), board::Timing::Mame));
    timeline.seek(Moment::before_frame(800'000));
    const board::State middle = timeline.state();
    timeline.seek(Moment::before_frame(kSixHours));
    const auto cost_of_seeking = [&](u64 frame) {
        const u64 before = timeline.frames_run();
        timeline.seek(Moment::before_frame(frame));
        return timeline.frames_run() - before;
    };
    for (const u64 frame : {1'200'001, 3'000, 654'321, 800'600}) {
        EXPECT_LE(cost_of_seeking(frame), 256U) << frame;
        int long_steps = 0;
        for (u64 back = 1; back <= 600; ++back) {
            const u64 cost = cost_of_seeking(frame - back);
            ASSERT_LE(cost, 256U);
            if (cost > 16) ++long_steps;
        }
        EXPECT_LE(long_steps, 3);
    }
    EXPECT_TRUE(timeline.state() == middle);
    EXPECT_LT(timeline.snapshot_count() * sizeof(board::State), 32 * kMiB);
}

TEST(SnapshotStore, StaysEvenAndBoundedOverSixtyHours) {
    constexpr u64 kSixtyHours = 13'100'000;
    board::State state;
    const Alterations none(launch({}).machine);
    SnapshotStore store({state, {}, none});
    for (state.frame = 16; state.frame <= kSixtyHours; state.frame += 16) {
        store.offer(state, {}, none);
        ASSERT_LT(store.size() * sizeof state, 32 * kMiB);
    }
    for (u64 frame = 1; frame < kSixtyHours; frame += 9973)
        ASSERT_LE(frame - store.before(frame).state.frame, 4096U);
    store.drop_after(100'000);
    EXPECT_LE(store.before(kSixtyHours).state.frame, 100'000U);
}

}  // namespace
}  // namespace waka::replay
