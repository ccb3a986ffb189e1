// MAME's model of the sound: three signed voices, mixed every 16 T. A silent voice stands still [MAME].
#include <utility>

#include "board/sound/synthesizer.hpp"
#include "board/sound/tone.hpp"

namespace waka::board {

/// Adds MAME's samples `first` to `end - 1`, two to each of the track's.
void Synthesizer::mix_mame_voice(int voice, u64 first, u64 end) {
    const u32 frequency = wsg_.frequency(voice) << 11;
    Tone tone{.wave = wave(voice),
              .phase = wsg_.phase[voice] << 11,
              .between_readings = frequency,
              .between_samples = 2 * frequency};
    for (int nibble = 0; nibble < 16; ++nibble)
        tone.levels[nibble] = (nibble - 8) * wsg_.volume(voice) * 256 / 3;

    const std::span<i32> sums = track_->sums;
    if (every_cycle_) {
        for (u64 at = first; at < end; ++at)
            sums[at / 2] += tone.level_at(tone.phase + (at - first) * frequency);
        return;
    }
    if (end % 2 != 0) sums[end / 2] += tone.level_at(tone.phase + (end - 1 - first) * frequency);
    if (first % 2 != 0) sums[first / 2] += tone.level_at(std::exchange(tone.phase, tone.phase + frequency));
    const u64 first_whole = (first + 1) / 2;
    add_tone(sums.subspan(first_whole, end / 2 - first_whole), tone);
}

void Synthesizer::run_mame(u64 until) {
    constexpr int kPeriod = kSampleLength / 2;
    constexpr u32 kCounterMask = 0x1fffff;
    const auto sample_from = [&](u64 time) { return (time - frame_start_ + kPeriod - 1) / kPeriod; };
    const u64 first = sample_from(wsg_.clock), end = sample_from(until);
    wsg_.clock = until;
    if (!wsg_.enabled) return;

    for (int voice = 0; voice < Wsg::kVoices; ++voice) {
        if (wsg_.volume(voice) == 0) continue;
        if (track_ != nullptr && first < end) mix_mame_voice(voice, first, end);
        wsg_.phase[voice] = (wsg_.phase[voice] + (end - first) * wsg_.frequency(voice)) & kCounterMask;
    }
}

}  // namespace waka::board
