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

// A dropout adds its own length and a margin. A longer gap than any reserve could bridge adds no more than
// others.
constexpr double kGrowthMargin = 0.01, kMostGrowth = 0.04;
// Each calm stretch gives back a share of what was never needed, too slowly to bend the pitch.
constexpr int kCalmFrames = 600;
constexpr double kShareGivenBack = 1.0 / 3;
constexpr double kShrinkPerFrame = 0.001 / board::kFramesPerSecond;

void fade(float& level, float decay) { level = std::abs(level) < 1e-6F ? 0 : level * decay; }

}  // namespace

SoundQueue::SoundQueue(int sample_rate, int buffer_ms)
    : sample_rate_(sample_rate),
      capacity_(static_cast<std::size_t>(sample_rate) * buffer_ms / 1000 - 1),
      target_seconds_((buffer_ms / 1000.0 - 1 / board::kFramesPerSecond) * kTargetShare),
      decay_(static_cast<float>(std::exp(-1 / (kFadeSeconds * sample_rate)))) {
    samples_.reserve(capacity_ + static_cast<std::size_t>(2 * kMostSoundReserve * sample_rate));
}

double SoundQueue::steer() {
    const std::scoped_lock lock(mutex_);
    if (dry_) {
        shortfall_ = 0;
    } else {
        const double level = static_cast<double>(samples_.size()) / sample_rate_;
        shortfall_ += (target_seconds_ + reserve_ - level - shortfall_) * kLevelSmoothing;
        drift_ = std::clamp(drift_ + shortfall_ * kIntegralGain, -kMostStretch, kMostStretch);
    }
    return 1 + std::clamp(drift_ + shortfall_ * kProportionalGain, -kMostStretch, kMostStretch);
}

void SoundQueue::excuse_gap() {
    const std::scoped_lock lock(mutex_);
    gap_.reset();
}

void SoundQueue::grow() {
    const double growth = std::min(static_cast<double>(*gap_) / sample_rate_ + kGrowthMargin, kMostGrowth);
    reserve_ = wanted_reserve_ = std::min(reserve_ + growth, kMostSoundReserve);
    gap_.reset();
    calm_frames_ = 0;
    ++dropouts_;
}

void SoundQueue::shrink() {
    if (calm_frames_++ == 0) lowest_ = samples_.size();
    if (calm_frames_ == kCalmFrames) {
        wanted_reserve_ =
            std::max(reserve_ - kShareGivenBack * static_cast<double>(lowest_) / sample_rate_, 0.0);
        calm_frames_ = 0;
    }
    reserve_ = std::max(reserve_ - kShrinkPerFrame, wanted_reserve_);
}

void SoundQueue::push(std::span<const float> samples) {
    const std::scoped_lock lock(mutex_);
    bool broken = dry_;
    if (gap_) grow();
    const auto level = static_cast<std::size_t>((target_seconds_ + reserve_) * sample_rate_);
    if (dry_) samples_.assign(level, 0);
    dry_ = false;
    shrink();
    // What was late comes in a burst, which needs as much room above the level as there is below.
    const std::size_t capacity = capacity_ + static_cast<std::size_t>(2 * reserve_ * sample_rate_);
    if (samples_.size() + samples.size() > capacity) {
        // One cut back to the level is heard less than a small one in each frame while steering drains it.
        samples_.resize(std::min(samples_.size(), level));
        samples = samples.last(std::min(samples.size(), capacity - samples_.size()));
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
            gap_ = 0;
            ++underruns_;
        }
        fade(tail_, decay_);
        out[i] = last_pulled_ = (i < count ? samples_[i] : 0) + tail_;
    }
    samples_.erase(samples_.begin(), samples_.begin() + static_cast<std::ptrdiff_t>(count));
    if (gap_) *gap_ += out.size() - count;
    lowest_ = std::min(lowest_, samples_.size());
}

double SoundQueue::seconds_queued() const {
    const std::scoped_lock lock(mutex_);
    return static_cast<double>(samples_.size()) / sample_rate_;
}

double SoundQueue::reserve() const {
    const std::scoped_lock lock(mutex_);
    return reserve_;
}

u64 SoundQueue::dropouts() const {
    const std::scoped_lock lock(mutex_);
    return dropouts_;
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
