// The sound path alone, as a module of its own for the AudioWorklet. A page with no special headers cannot
// share memory with that thread, so it sends the board's samples there as they are.
#include <array>
#include <optional>

#include "cabinet/sound/sound_path.hpp"

namespace {

using namespace waka;

/// Frames come with the display's refreshes, so less evenly than on the desktop, and at times two at once.
constexpr int kBufferMs = 120;

std::optional<cabinet::SoundPath> path;
std::array<i16, board::kSamplesPerFrame> frame;
std::vector<float> block;

}  // namespace

extern "C" {

void sound_open(int sample_rate) { path.emplace(sample_rate, kBufferMs); }

int sound_frame_length() { return board::kSamplesPerFrame; }

/// Where to put a frame's samples, for `sound_play`.
i16* sound_frame() { return frame.data(); }

void sound_play(float gain, bool is_spliced) {
    if (is_spliced) path->amplifier().splice();
    path->amplifier().set_gain(gain);
    path->play(frame);
}

float* sound_pull(int count) {
    block.resize(count);
    path->queue().pull(block);
    return block.data();
}

/// How often the sound has run dry or overflowed.
int sound_breaks() { return static_cast<int>(path->queue().underruns() + path->queue().overruns()); }
}
