#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "cabinet/pacer.hpp"
#include "cabinet/sound/sound_queue.hpp"

namespace waka::cabinet {
namespace {

constexpr double kBoardHertz = 3'072'000.0 / 50'688;
constexpr double kTenMinutes = 600;

struct Rig {
    double display_hertz = 60;  // 0: presenting does not wait
    double device_speed = 1;    // 0: the sound device has gone
    double lock_hertz = 0;      // what the display says that its rate is
    double stall_at = -1;       // when the program freezes for 200 ms
    double draw_seconds = 0.0005;
};

/// The play loop on a simulated clock, with a display whose refresh blocks and a device that pulls sound.
class Simulation : public Clock {
public:
    // An eighth of 48 kHz with blocks of an eighth of 512 keeps every duration, and the test quick.
    static constexpr int kRate = 6000, kBlock = 64;

    explicit Simulation(Rig rig, double seconds = kTenMinutes) : rig_(rig) {
        Pacer pacer(*this);
        pacer.lock_to_display(rig.lock_hertz);
        while (time_ < seconds) turn(pacer);
    }

    double now() override { return time_; }

    void sleep_until(double time) override {
        if (time > time_) advance_to(time + std::uniform_real_distribution(0.0, 0.001)(random_));
    }

    [[nodiscard]] double frame_rate() const { return frames / time_; }

    SoundQueue queue{kRate};
    int frames = 0, pictures = 0;
    double most_queued = 0, most_lag = 0, most_bend = 0;

private:
    void turn(Pacer& pacer) {
        const bool draw = pacer.wait();
        const double controls_read = time_;
        advance_to(time_ + 0.0002);
        ++frames;
        play(pacer.frames_per_second());
        if (rig_.stall_at >= 0 && time_ >= rig_.stall_at) {
            rig_.stall_at = -1;
            advance_to(time_ + 0.2);
        }
        if (!draw) return;
        advance_to(time_ + rig_.draw_seconds);
        if (rig_.display_hertz > 0) advance_to(std::ceil(time_ * rig_.display_hertz) / rig_.display_hertz);
        pacer.shown();
        ++pictures;
        if (time_ > 20) most_lag = std::max(most_lag, time_ - controls_read);
    }

    void play(double frames_per_second) {
        const double stretch = queue.steer();
        if (time_ > 20) most_bend = std::max(most_bend, std::abs(stretch - rig_.device_speed));
        owed_ += stretch * kRate / frames_per_second;
        const auto count = static_cast<std::size_t>(owed_);
        owed_ -= static_cast<double>(count);
        queue.push(std::span(silence_).first(count));
        most_queued = std::max(most_queued, queue.seconds_queued());
    }

    void advance_to(double time) {
        time_ = time;
        std::array<float, kBlock> block;
        for (; pulls_ * kBlock < time_ * kRate * rig_.device_speed; ++pulls_) queue.pull(block);
    }

    Rig rig_;
    double time_ = 0, owed_ = 0;
    int pulls_ = 0;
    std::array<float, 128> silence_{};
    std::minstd_rand random_{1};
};

class SteadyPacing : public testing::TestWithParam<Rig> {};

TEST_P(SteadyPacing, KeepsTheBoardsRateForTenMinutesWithShortUnbrokenSound) {
    const Simulation run(GetParam());
    EXPECT_NEAR(run.frame_rate(), kBoardHertz, 0.005);
    EXPECT_EQ(run.queue.underruns(), 0);
    EXPECT_EQ(run.queue.overruns(), 0);
    EXPECT_LT(run.most_queued, 0.040);
    EXPECT_LT(run.most_bend, 0.002) << "the pitch wavers by over 3 cents";
    EXPECT_GT(run.pictures / kTenMinutes, std::min(GetParam().display_hertz, kBoardHertz) - 0.01);
}

INSTANTIATE_TEST_SUITE_P(Displays, SteadyPacing,
                         testing::Values(Rig{60, 1}, Rig{60, 1.005}, Rig{60, 0.995}, Rig{120, 1.005},
                                         Rig{144, 0.995}));

TEST(Pacing, AStallCostsOneUnderrunAndIsNotRacedThrough) {
    const Simulation run({.device_speed = 1.005, .stall_at = 300});
    EXPECT_EQ(run.queue.underruns(), 1);
    EXPECT_LT(run.most_queued, 0.040 + 2 * 0.040);  // one dropout adds 40 ms on each side of the level
    EXPECT_NEAR(run.frames, (kTenMinutes - 0.2) * kBoardHertz, 2);
}

TEST(Pacing, NeedsNeitherASoundDeviceNorADisplayThatWaits) {
    const Simulation run({.display_hertz = 0, .device_speed = 0}, 60);
    EXPECT_NEAR(run.frame_rate(), kBoardHertz, 0.02);
    EXPECT_EQ(run.pictures, run.frames);
    EXPECT_LT(run.most_queued, 0.040);
}

TEST(Pacing, SlowDrawingDropsPicturesButNotSpeed) {
    const Simulation run({.display_hertz = 0, .draw_seconds = 0.035}, 60);
    EXPECT_NEAR(run.frame_rate(), kBoardHertz, 0.1);
    EXPECT_GT(run.pictures, 60 * 19);
}

TEST(Pacing, LockedToTheDisplayEveryFrameIsShownJustAfterItsControlsAreRead) {
    for (const auto& [real, stated, rate] :
         {std::array{59.94, 60.0, 59.94}, std::array{120.0, 120.0, 60.0}}) {
        SCOPED_TRACE(real);
        const Simulation run({.display_hertz = real, .lock_hertz = stated}, 120);
        EXPECT_NEAR(run.frame_rate(), rate, 0.02);
        EXPECT_GE(run.pictures, run.frames - 1);  // one may go while it finds the phase
        EXPECT_EQ(run.queue.underruns(), 0);
        EXPECT_LT(run.most_lag, 0.007);
    }
}

TEST(Pacing, DoesNotLockToADisplayThatIsFarOff) {
    EXPECT_NEAR(Simulation({.display_hertz = 144, .lock_hertz = 144}, 60).frame_rate(), kBoardHertz, 0.02);
}

TEST(RefreshPacer, GivesTheBoardsRateOnAnyDisplay) {
    for (const int hertz : {30, 50, 60, 75, 120, 144, 240}) {
        RefreshPacer pacer;
        int frames = 0;
        for (int refresh = 0; refresh <= 100 * hertz; ++refresh)
            frames += pacer.frames_due(5 + static_cast<double>(refresh) / hertz);
        EXPECT_EQ(frames, 6061) << hertz;  // the first, and 100 seconds of 60.606
    }
}

TEST(RefreshPacer, WritesOffAStall) {
    RefreshPacer pacer;
    EXPECT_EQ(pacer.frames_due(1), 1);
    EXPECT_EQ(pacer.frames_due(1.001), 0);
    EXPECT_EQ(pacer.frames_due(9), 1);
}

}  // namespace
}  // namespace waka::cabinet
