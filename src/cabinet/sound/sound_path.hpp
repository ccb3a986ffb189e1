#pragma once

#include <memory>
#include <span>
#include <vector>

#include "board/timing.hpp"
#include "cabinet/sound/amplifier.hpp"
#include "cabinet/sound/loudspeaker.hpp"
#include "cabinet/sound/sound_queue.hpp"

struct SRC_STATE_tag;

namespace waka::cabinet {

/// Takes the board's sound through the amplifier and a band-limited resampler into a device's queue.
class SoundPath {
public:
    explicit SoundPath(int sample_rate, int buffer_ms = kDefaultSoundBufferMs);

    /// One frame's sound, from a machine that runs `frames_per_second` of them.
    void play(std::span<const i16, board::kSamplesPerFrame> samples,
              double frames_per_second = board::kFramesPerSecond);

    /// The next frame comes after a pause or a jump in time.
    void start_afresh() {
        amplifier_.splice();
        queue_.excuse_gap();
    }

    Loudspeaker& loudspeaker() { return loudspeaker_; }
    Amplifier& amplifier() { return amplifier_; }
    SoundQueue& queue() { return queue_; }

private:
    Amplifier amplifier_;
    Loudspeaker loudspeaker_;
    std::unique_ptr<SRC_STATE_tag, SRC_STATE_tag* (*)(SRC_STATE_tag*)> resampler_;
    std::vector<float> resampled_;
    SoundQueue queue_;
};

}  // namespace waka::cabinet
