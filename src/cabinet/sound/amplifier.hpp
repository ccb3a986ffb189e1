#pragma once

#include <span>

#include "base/types.hpp"

namespace waka::cabinet {

/// What lies between the board's 96 kHz samples and a loudspeaker: a high-pass filter that drops
/// their DC part, and a volume control that moves without clicks.
class Amplifier {
public:
    /// From 0 to 1. At 1 the loudest sound that the board can make just fits in -1 to 1.
    void set_gain(float gain) { wanted_gain_ = gain; }

    /// The next samples do not follow from the last ones, as after loading a state: hide the step.
    void splice() { spliced_ = true; }

    /// `out` is as long as `in`.
    void process(std::span<const i16> in, std::span<float> out);

    /// The RetroArch core's states hold these, in this order.
    void visit(auto& fields) { fields(last_in_, last_out_, gain_, spliced_); }

private:
    float last_in_ = 0;
    float last_out_ = 0;
    float gain_ = 0;
    float wanted_gain_ = 1;
    bool spliced_ = true;
};

}  // namespace waka::cabinet
