#include "cabinet/sound/loudspeaker.hpp"

#include <cmath>
#include <numbers>

#include "board/timing.hpp"

namespace waka::cabinet {

void Loudspeaker::process(std::span<float> samples) {
    constexpr float kPoleHz = 5000;
    const float share = 1 - std::exp(-2 * std::numbers::pi_v<float> * kPoleHz / board::kSampleRate);
    if (!on_) return poles_.fill(samples.back());
    for (float& sample : samples) {
        for (float& pole : poles_) {
            pole += (sample - pole) * share;
            if (std::abs(pole) < 1e-9F) pole = 0;  // arithmetic on denormals is very slow
            sample = pole;
        }
    }
}

}  // namespace waka::cabinet
