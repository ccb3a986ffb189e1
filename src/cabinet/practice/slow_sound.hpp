#pragma once

#include "board/machine.hpp"
#include "board/sound/synthesizer.hpp"

namespace waka::cabinet {

/// Slow motion's sound: a second sound chip, which holds the game's notes for as long as each frame lasts. So
/// tunes slow down and keep their pitch.
class SlowSound {
public:
    /// Makes a frame's length of what that machine's voices are set to play.
    void sustain(const board::Machine& machine);

    [[nodiscard]] std::span<const i16, board::kSamplesPerFrame> samples() const { return track_.finished; }

private:
    board::Wsg chip_;
    board::SoundTrack track_;
};

}  // namespace waka::cabinet
