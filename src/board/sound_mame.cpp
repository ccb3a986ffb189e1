// MAME's model of the sound: three signed voices, mixed every 16 T. A silent voice stands still.
#include <utility>

#include "board/sound.hpp"

namespace waka::board {
namespace {

/// Adds MAME's samples `first` to `end - 1`, two to each of the track's.
void add_voice(SoundTrack& track, const std::array<i32, 32>& levels, u32 counter, u32 frequency, u64 first,
               u64 end) {
    // Kept in the top of a word, the counter wraps by itself.
    counter <<= 11;
    frequency <<= 11;
    const auto next = [&] { return levels[std::exchange(counter, counter + frequency) >> 27]; };
    if (first == end) return;
    if (first % 2 != 0) track.sums[first / 2] += next();
#pragma GCC unroll 4
    for (u64 i = (first + 1) / 2; i < end / 2; ++i) track.sums[i] += next() + next();
    if (end % 2 != 0) track.sums[end / 2] += next();
}

}  // namespace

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
            std::array<i32, 32> levels{};
            for (u32 step = 0; step < 32; ++step)
                levels[step] = (wave(voice, step) - 8) * wsg_.volume(voice) * 256 / 3;

            add_voice(*track_, levels, wsg_.phase[voice], wsg_.frequency(voice), first, end);
        }
        wsg_.phase[voice] = (wsg_.phase[voice] + (end - first) * wsg_.frequency(voice)) & kCounterMask;
    }
}

}  // namespace waka::board
