#pragma once

#include <mutex>
#include <optional>
#include <span>
#include <vector>

#include "base/types.hpp"

namespace waka::cabinet {

constexpr int kDefaultSoundBufferMs = 40;
constexpr double kMostSoundReserve = 0.12;  // in seconds

/// The sound that waits between the emulator, which pushes a frame's worth at a time, and the device,
/// which pulls from its own thread by its own clock. Neither running dry nor overflowing makes a click.
/// After a dropout it keeps more in hand, and it gives that back as far as it goes unused.
class SoundQueue {
public:
    /// Until it has had a dropout, it never holds as much as `buffer_ms`.
    explicit SoundQueue(int sample_rate, int buffer_ms = kDefaultSoundBufferMs);

    /// Call once before each `push`: by how much to lengthen that frame's sound so that the level
    /// stays in place although the two clocks disagree. Within 1% of 1.
    double steer();

    /// The emulator has paused, so if the queue has run dry, that was no dropout.
    void excuse_gap();

    void push(std::span<const float> samples);
    void pull(std::span<float> out);

    [[nodiscard]] int sample_rate() const { return sample_rate_; }
    [[nodiscard]] double seconds_queued() const;

    /// The seconds by which dropouts have raised its level.
    [[nodiscard]] double reserve() const;
    [[nodiscard]] u64 dropouts() const;

    /// How often it has run dry, pauses included, and how often sound was dropped for lack of room.
    [[nodiscard]] u64 underruns() const;
    [[nodiscard]] u64 overruns() const;

private:
    void grow();
    void shrink();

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
    std::optional<std::size_t> gap_;  // the samples that it has lacked, unless they are excused
    double reserve_ = 0, wanted_reserve_ = 0;
    std::size_t lowest_ = 0;  // the fewest samples that a pull has left during the calm frames
    int calm_frames_ = 0;
    u64 dropouts_ = 0;
    u64 underruns_ = 0;
    u64 overruns_ = 0;
};

}  // namespace waka::cabinet
