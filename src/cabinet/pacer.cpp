#include "cabinet/pacer.hpp"

#include <algorithm>
#include <cmath>

namespace waka::cabinet {
namespace {

constexpr double kMostSpeedChange = 0.02;

// Skipping a picture as soon as a frame is this late keeps the sound's pushes regular, which is what
// lets its queue be short.
constexpr double kLateSeconds = 0.003;
constexpr int kMostFramesUnseen = 4;

// Time lost beyond this is written off: racing through it would kill the player unseen.
constexpr double kStallSeconds = 0.1;

// When locked, frames start this long before the refresh that shows them, and move there gently.
constexpr double kLeadSeconds = 0.005;
constexpr double kPhaseGain = 0.02;
constexpr double kMostPhaseStep = 0.00004;

}  // namespace

void Pacer::lock_to_display(double hertz) {
    const double refreshes = std::max(1.0, std::round(hertz / board::kFramesPerSecond));
    const bool near = std::abs(hertz / refreshes / board::kFramesPerSecond - 1) < kMostSpeedChange;
    refresh_period_ = near ? 1 / hertz : 0;
    frame_period_ = near ? refreshes / hertz : 1 / board::kFramesPerSecond;
}

bool Pacer::wait() {
    due_ += frame_period_;
    const bool behind = clock_.now() - due_ > kLateSeconds;
    clock_.sleep_until(due_);
    if (const double now = clock_.now(); now - due_ > kStallSeconds) due_ = now;
    frames_unseen_ = behind && frames_unseen_ < kMostFramesUnseen ? frames_unseen_ + 1 : 0;
    return frames_unseen_ == 0;
}

void Pacer::shown() {
    if (!locked()) return;
    const double too_early = std::remainder(clock_.now() - due_ - kLeadSeconds, refresh_period_);
    due_ += std::clamp(too_early * kPhaseGain, -kMostPhaseStep, kMostPhaseStep);
}

int RefreshPacer::frames_due(double now) {
    if (std::abs(now - due_) > kStallSeconds) due_ = now;
    int frames = 0;
    for (; due_ <= now; due_ += 1 / board::kFramesPerSecond) ++frames;
    return frames;
}

}  // namespace waka::cabinet
