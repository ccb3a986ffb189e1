#pragma once

#include <array>
#include <span>

namespace waka::cabinet {

/// Takes the edge off the board's stepped waves, as a cabinet's loudspeaker does. Its two poles at 5 kHz are
/// a matter of taste: no loudspeaker was measured.
class Loudspeaker {
public:
    void turn(bool on) { on_ = on; }

    /// At the board's sample rate. It follows the sound while it is off too, so turning it on makes no click.
    void process(std::span<float> samples);

private:
    bool on_ = false;
    std::array<float, 2> poles_{};
};

}  // namespace waka::cabinet
