#include "cabinet/sound/sound_queue.hpp"

#include <algorithm>
#include <cmath>

#include "board/timing.hpp"

namespace waka::cabinet {
namespace {

constexpr double kFadeSeconds = 0.003;

// Of the room that one frame leaves, half guards against late frames and half against a late device.
constexpr double kTargetShare = 0.5;

// A critically damped PI loop. The device pulls in blocks, so the level is averaged before it may
// bend the pitch.
constexpr double kLevelSmoothing = 1.0 / 16;
constexpr double kProportionalGain = 1.0;
constexpr double kIntegralGain = 0.25 / board::kFramesPerSecond;
constexpr double kMostStretch = 0.01;

void fade(float& level, float decay) { level = std::abs(level) < 1e-6F ? 0 : level * decay; }

}  // namespace

SoundQueue::SoundQueue(int sample_rate, int buffer_ms)
    : sample_rate_(sample_rate),
      capacity_(static_cast<std::size_t>(sample_rate) * buffer_ms / 1000 - 1),
      target_seconds_((buffer_ms / 1000.0 - 1 / board::kFramesPerSecond) * kTargetShare),
      decay_(static_cast<float>(std::exp(-1 / (kFadeSeconds * sample_rate)))) {
    samples_.reserve(capacity_);
}

double SoundQueue::steer() {
    const std::scoped_lock lock(mutex_);
    if (dry_) {
        shortfall_ = 0;
    } else {
        const double level = static_cast<double>(samples_.size()) / sample_rate_;
        shortfall_ += (target_seconds_ - level - shortfall_) * kLevelSmoothing;
        drift_ = std::clamp(drift_ + shortfall_ * kIntegralGain, -kMostStretch, kMostStretch);
    }
    return 1 + std::clamp(drift_ + shortfall_ * kProportionalGain, -kMostStretch, kMostStretch);
}

void SoundQueue::push(std::span<const float> samples) {
    const std::scoped_lock lock(mutex_);
    bool broken = dry_;
    if (dry_) samples_.assign(static_cast<std::size_t>(target_seconds_ * sample_rate_), 0);
    dry_ = false;
    if (const std::size_t room = capacity_ - samples_.size(); samples.size() > room) {
        // A full queue still takes one sample, so that the next push follows on from it.
        if (room == 0) samples_.pop_back();
        samples = samples.last(std::max<std::size_t>(room, 1));
        broken = true;
        ++overruns_;
    }
    if (broken && !samples.empty()) seam_ = (samples_.empty() ? last_pulled_ : samples_.back()) - samples[0];
    for (const float sample : samples) {
        samples_.push_back(sample + seam_);
        fade(seam_, decay_);
    }
}

void SoundQueue::pull(std::span<float> out) {
    const std::scoped_lock lock(mutex_);
    const std::size_t count = std::min(out.size(), samples_.size());
    for (std::size_t i = 0; i < out.size(); ++i) {
        if (i == count && !dry_) {
            dry_ = true;
            tail_ = last_pulled_;
            ++underruns_;
        }
        fade(tail_, decay_);
        out[i] = last_pulled_ = (i < count ? samples_[i] : 0) + tail_;
    }
    samples_.erase(samples_.begin(), samples_.begin() + static_cast<std::ptrdiff_t>(count));
}

double SoundQueue::seconds_queued() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<double>(samples_.size()) / sample_rate_;
}

u64 SoundQueue::underruns() const {
    const std::scoped_lock lock(mutex_);
    return underruns_;
}

u64 SoundQueue::overruns() const {
    const std::scoped_lock lock(mutex_);
    return overruns_;
}

}  // namespace waka::cabinet
