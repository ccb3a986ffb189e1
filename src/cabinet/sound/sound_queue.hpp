#pragma once

#include <mutex>
#include <span>
#include <vector>

#include "base/types.hpp"

namespace waka::cabinet {

constexpr int kDefaultSoundBufferMs = 40;

/// The sound that waits between the emulator, which pushes a frame's worth at a time, and the device,
/// which pulls from its own thread by its own clock. Neither running dry nor overflowing makes a click.
class SoundQueue {
public:
    /// It never holds as much as `buffer_ms`.
    explicit SoundQueue(int sample_rate, int buffer_ms = kDefaultSoundBufferMs);

    /// Call once before each `push`: by how much to lengthen that frame's sound so that the level
    /// stays in place although the two clocks disagree. Within 1% of 1.
    double steer();

    void push(std::span<const float> samples);
    void pull(std::span<float> out);

    [[nodiscard]] int sample_rate() const { return sample_rate_; }
    [[nodiscard]] double seconds_queued() const;

    /// How often it has run dry, pauses included, and how often sound was dropped for lack of room.
    [[nodiscard]] u64 underruns() const;
    [[nodiscard]] u64 overruns() const;

private:
    int sample_rate_;
    std::size_t capacity_;
    double target_seconds_;  // the level just before a push
    float decay_;            // per sample, of a step that is being smoothed over

    mutable std::mutex mutex_;
    std::vector<float> samples_;
    bool dry_ = true;
    float last_pulled_ = 0;
    float tail_ = 0;  // what remains of the last sample before it ran dry
    float seam_ = 0;  // what remains of the step at the last break in the pushed sound
    double shortfall_ = 0;
    double drift_ = 0;
    u64 underruns_ = 0;
    u64 overruns_ = 0;
};

}  // namespace waka::cabinet
