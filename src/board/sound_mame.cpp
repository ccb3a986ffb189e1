// MAME's model of the sound: three signed voices, mixed every 16 T. A silent voice stands still.
#include "board/sound.hpp"

namespace waka::board {

void Sound::run_mame(u64 until) {
    constexpr int kPeriod = kSampleLength / 2;
    constexpr u32 kCounterMask = 0x1fffff;
    const auto sample_from = [&](u64 time) { return (time - frame_start_ + kPeriod - 1) / kPeriod; };
    const u64 first = sample_from(wsg_.clock), end = sample_from(until);
    wsg_.clock = until;
    if (!wsg_.enabled) return;

    for (int voice = 0; voice < Wsg::kVoices; ++voice) {
        if (wsg_.volume(voice) == 0) continue;
        if (track_ != nullptr) {
            std::array<i16, 32> levels{};
            for (u32 step = 0; step < 32; ++step)
                levels[step] = (wave(voice, step) - 8) * wsg_.volume(voice) * 256 / 3;

            // Kept in the top of a word, the counter wraps by itself.
            u32 counter = wsg_.phase[voice] << 11;
            const u32 frequency = wsg_.frequency(voice) << 11;
#pragma GCC unroll 4
            for (u64 i = first; i < end; ++i, counter += frequency) track_->sums[i] += levels[counter >> 27];
        }
        wsg_.phase[voice] = (wsg_.phase[voice] + (end - first) * wsg_.frequency(voice)) & kCounterMask;
    }
}

}  // namespace waka::board
