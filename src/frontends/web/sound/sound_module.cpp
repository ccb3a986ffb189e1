// The sound path alone, as a module of its own for the AudioWorklet. A page with no special headers cannot
// share memory with that thread, so it sends the board's samples there as they are.
#include <array>
#include <optional>

#include "cabinet/sound/sound_path.hpp"

namespace {

using namespace waka;

/// Frames come with the display's refreshes, so less evenly than on the desktop, and at times two at once.
constexpr int kBufferMs = 140;

std::optional<cabinet::SoundPath> path;
std::array<i16, board::kSamplesPerFrame> frame;
std::vector<float> block;

}  // namespace

extern "C" {

void sound_open(int sample_rate) { path.emplace(sample_rate, kBufferMs); }

int sound_frame_length() { return board::kSamplesPerFrame; }

/// Where to put a frame's samples, for `sound_play`.
i16* sound_frame() { return frame.data(); }

/// `is_newest` is false for all but the last of the frames that came together.
void sound_play(float gain, bool is_spliced, bool is_newest, bool has_loudspeaker) {
    // After a stall the sound starts afresh, since what it missed would only overflow the queue.
    const bool is_late = !is_newest && path->queue().seconds_queued() == 0;
    if (is_spliced) path->start_afresh();
    if (is_late) return path->amplifier().splice();
    path->loudspeaker().turn(has_loudspeaker);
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
