#include "cabinet/sound/sound_path.hpp"

#include <samplerate.h>

#include <array>
#include <stdexcept>

namespace waka::cabinet {

SoundPath::SoundPath(int sample_rate, int buffer_ms)
    : resampler_(src_new(SRC_SINC_FASTEST, 1, nullptr), src_delete),
      resampled_(sample_rate / 30),  // two frames' worth, so that each call takes all of its input
      queue_(sample_rate, buffer_ms) {
    if (!resampler_) throw std::bad_alloc();
}

void SoundPath::play(std::span<const i16, board::kSamplesPerFrame> samples, double frames_per_second) {
    std::array<float, board::kSamplesPerFrame> amplified;
    amplifier_.process(samples, amplified);
    loudspeaker_.process(amplified);
    SRC_DATA block{
        .data_in = amplified.data(),
        .data_out = resampled_.data(),
        .input_frames = board::kSamplesPerFrame,
        .output_frames = static_cast<long>(resampled_.size()),
        .src_ratio = queue_.steer() * queue_.sample_rate() / (frames_per_second * board::kSamplesPerFrame),
    };
    if (const int error = src_process(resampler_.get(), &block)) throw std::logic_error(src_strerror(error));
    queue_.push(std::span(resampled_).first(block.output_frames_gen));
}

}  // namespace waka::cabinet
