#include "cabinet/sound/amplifier.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "board/timing.hpp"

namespace waka::cabinet {
namespace {

constexpr float kCornerHz = 20;
constexpr float kRetention = 1 - 2 * std::numbers::pi_v<float> * kCornerHz / board::kSampleRate;
constexpr float kGainStep = 1 / (0.005F * board::kSampleRate);  // silent to full in 5 ms
constexpr float kFullScale = 32768;

}  // namespace

void Amplifier::process(std::span<const i16> in, std::span<float> out) {
    for (std::size_t i = 0; i < in.size(); ++i) {
        const float level = static_cast<float>(in[i]) / kFullScale;
        if (!spliced_) last_out_ = kRetention * (last_out_ + level - last_in_);
        spliced_ = false;
        last_in_ = level;
        gain_ += std::clamp(wanted_gain_ - gain_, -kGainStep, kGainStep);
        out[i] = std::clamp(last_out_ * gain_, -1.0F, 1.0F);
    }
    // Left to decay through silence, it would become a denormal, on which arithmetic is very slow.
    if (std::abs(last_out_) < 1e-9F) last_out_ = 0;
}

}  // namespace waka::cabinet
