#include <gtest/gtest.h>

#include <cmath>
#include <numbers>
#include <numeric>

#include "cabinet/sound/sound_path.hpp"

namespace waka::cabinet {
namespace {

constexpr int kDeviceFrame = 792;  // 16.5 ms at 48 kHz
constexpr double kToneSwing = 10'000.0 / 32'768;

/// Plays a sine, on the DC level that the board's unsigned samples have, and keeps what the device hears.
struct Listener {
    void produce(double hertz) {
        std::array<i16, board::kSamplesPerFrame> samples;
        for (i16& sample : samples) {
            sample = static_cast<i16>(std::lround(14'400 + 10'000 * std::sin(phase)));
            phase += 2 * std::numbers::pi * hertz / 96'000;
        }
        path.play(samples);
    }

    void listen(int count = kDeviceFrame) {
        heard.resize(heard.size() + count);
        path.queue().pull(std::span(heard).last(count));
    }

    void play(double hertz, int frames, int device_frame = kDeviceFrame) {
        for (int i = 0; i < frames; ++i) {
            produce(hertz);
            listen(device_frame);
        }
    }

    [[nodiscard]] double recent_peak() const {
        double peak = 0;
        for (const float sample : std::span(heard).last(kDeviceFrame))
            peak = std::max<double>(peak, std::abs(sample));
        return peak;
    }

    /// The steepest step heard, over the steepest that a 100 Hz tone has. A click is 10 to 100.
    [[nodiscard]] double roughness() const {
        double steepest = 0;
        for (std::size_t i = 1; i < heard.size(); ++i) {
            steepest = std::max<double>(steepest, std::abs(heard[i] - heard[i - 1]));
        }
        return steepest / (kToneSwing * 2 * std::numbers::pi * 100 / 48'000);
    }

    SoundPath path{48'000};
    double phase = 1;
    std::vector<float> heard;
};

TEST(SoundPath, KeepsAToneAndDropsItsDcLevel) {
    Listener listener;
    listener.play(1000, 20);
    EXPECT_NEAR(listener.recent_peak(), kToneSwing, 0.005);
    const auto recent = std::span(listener.heard).last(4800);
    EXPECT_NEAR(std::accumulate(recent.begin(), recent.end(), 0.0) / 4800, 0, 0.002);
}

TEST(SoundPath, DoesNotFoldUltrasoundDown) {
    Listener listener;
    listener.play(30'000, 20);
    EXPECT_LT(listener.recent_peak(), kToneSwing / 1000);
}

TEST(SoundPath, FollowsADeviceWhoseClockIsOff) {
    for (const int device_frame : {kDeviceFrame - 4, kDeviceFrame + 4}) {
        Listener listener;
        listener.play(100, 500, device_frame);
        EXPECT_EQ(listener.path.queue().underruns() + listener.path.queue().overruns(), 0);
        EXPECT_NEAR(listener.path.queue().steer(), 1.0 * device_frame / kDeviceFrame, 0.001);
        EXPECT_LT(listener.roughness(), 3);
    }
}

TEST(SoundPath, PausesOfAnyLengthDoNotClick) {
    Listener listener;
    for (int gap = 500; gap < 4000; gap += 310) {
        listener.play(100, 4);
        listener.listen(gap);
        listener.path.queue().excuse_gap();
    }
    EXPECT_GT(listener.path.queue().underruns(), 8);
    EXPECT_LT(listener.roughness(), 3);
    listener.listen(4800);
    EXPECT_EQ(listener.recent_peak(), 0);
}

TEST(SoundPath, AJumpInTimeClicksUnlessItIsSpliced) {
    for (const bool spliced : {false, true}) {
        Listener listener;
        for (int jump = 0; jump < 8; ++jump) {
            listener.play(100, 3);
            listener.phase += 2;
            if (spliced) listener.path.amplifier().splice();
        }
        EXPECT_EQ(listener.roughness() < 3, spliced) << listener.roughness();
    }
}

TEST(SoundPath, OverflowAndMutingDoNotClick) {
    Listener listener;
    for (int burst = 0; burst < 5; ++burst) {
        for (int frame = 0; frame < burst; ++frame) listener.produce(100);
        EXPECT_LT(listener.path.queue().seconds_queued(), 0.040);
        listener.play(100, 3);
    }
    EXPECT_GT(listener.path.queue().overruns(), 0);
    listener.path.amplifier().set_gain(0);
    listener.play(100, 8);
    EXPECT_LT(listener.roughness(), 3);
    EXPECT_LT(listener.recent_peak(), 1e-5);
}

TEST(SoundPath, TheLoudspeakerKeepsLowNotesAndSoftensHighOnes) {
    // Two poles at 5 kHz pass 1 / (1 + (f / 5000)^2).
    for (const auto& [hertz, share] : {std::pair(500, 0.99), {4900, 0.51}}) {
        Listener listener;
        listener.path.loudspeaker().turn(true);
        listener.play(hertz, 20);
        EXPECT_NEAR(listener.recent_peak() / kToneSwing, share, 0.02);
    }
}

/// Each stall holds up `late` frames, which then come at once.
void stall(SoundQueue& queue, int stalls, int late, int calm_frames) {
    std::vector<float> block(kDeviceFrame);
    const auto push = [&] { queue.push(std::vector<float>(std::lround(kDeviceFrame * queue.steer()))); };
    for (int i = 0; i < stalls; ++i) {
        for (int frame = 0; frame < calm_frames; ++frame) {
            push();
            queue.pull(block);
        }
        for (int frame = 0; frame < late; ++frame) queue.pull(block);
        for (int frame = 0; frame < late; ++frame) push();
    }
}

TEST(SoundQueue, GrowsUntilStallsAreNotHeardAndShrinksWhenTheyEnd) {
    SoundQueue queue(48'000);
    stall(queue, 100, 3, 20);
    const u64 dropouts = queue.dropouts();
    EXPECT_GT(dropouts, 0);
    EXPECT_LT(dropouts, 4);  // of the hundred

    stall(queue, 1, 0, 7000);
    EXPECT_EQ(queue.reserve(), 0);
    EXPECT_LT(queue.seconds_queued(), 0.02);
    EXPECT_EQ(queue.underruns(), dropouts);
}

TEST(SoundQueue, ADeviceThatLosesTimeCostsOneCutAndNotOneInEachFrame) {
    Listener listener;
    listener.play(100, 100, kDeviceFrame * 97 / 100);
    // It falls 50 ms behind, and there are 12 ms of room above the level.
    EXPECT_LE(listener.path.queue().overruns(), 5);
    EXPECT_EQ(listener.path.queue().underruns(), 0);
    EXPECT_LT(listener.roughness(), 3);
}

TEST(SoundQueue, APauseIsNoDropout) {
    Listener listener;
    listener.play(100, 4);
    listener.listen(4000);
    listener.path.start_afresh();
    listener.play(100, 4);
    EXPECT_EQ(listener.path.queue().underruns(), 1);
    EXPECT_EQ(listener.path.queue().reserve(), 0);
}

}  // namespace
}  // namespace waka::cabinet
