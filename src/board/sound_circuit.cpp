// The sound circuit: one 4-bit adder and one converter, which three voices share in turn.
// Its PROM steps through 16 slots of 2 T; a pass through all of them starts 8 T into each sample.
#include "board/sound.hpp"

namespace waka::board {
namespace {

constexpr int kPassStart = 8;
constexpr u32 kAccumulatorMask = 0xfffff;
constexpr int kStepShift = 15;  // an accumulator's top five bits pick the step of the waveform
constexpr int kGain = 4;

int place_in_pass(u64 clock) {
    return static_cast<int>((clock + kSampleLength - kPassStart) % kSampleLength);
}

}  // namespace

void Sound::run_circuit(u64 until) {
    while (wsg_.clock < until) {
        const u64 passes = (until - wsg_.clock) / kSampleLength;
        if (place_in_pass(wsg_.clock) == 0 && passes > 0 && !every_cycle_) {
            run_passes(passes);
        } else {
            run_t_state();
        }
    }
}

void Sound::run_t_state() {
    if (const int place = place_in_pass(wsg_.clock); place % 2 == 1) {
        const int slot = place / 2;
        const int voice = voice_of_register(slot);
        u32& phase = wsg_.phase[voice];
        if (is_accumulator(slot)) {
            const int shift = accumulator_shift(slot);
            const u32 sum = (phase >> shift & 0xf) + wsg_.registers[0x10 + slot] + wsg_.carry;
            phase = (phase & ~(0xfU << shift)) | (sum & 0xf) << shift;
            wsg_.carry = sum >> 4;
        } else {
            wsg_.output = wsg_.enabled ? wave(voice, phase >> kStepShift) * wsg_.volume(voice) : 0;
            wsg_.carry = 0;
        }
    }
    if (track_ != nullptr) track_->sums[(wsg_.clock - frame_start_) / kSampleLength] += kGain * wsg_.output;
    ++wsg_.clock;
}

/// A shortcut for whole passes with no write among them.
void Sound::run_passes(u64 count) {
    if (track_ != nullptr && wsg_.enabled) mix_passes(count);
    for (int voice = 0; voice < Wsg::kVoices; ++voice) {
        wsg_.phase[voice] = (wsg_.phase[voice] + count * wsg_.frequency(voice)) & kAccumulatorMask;
    }
    wsg_.output = wsg_.enabled ? wave(2, wsg_.phase[2] >> kStepShift) * wsg_.volume(2) : 0;
    wsg_.clock += count * kSampleLength;
}

/// A pass holds the last level for 11 T, then voice 1 for 10 T, voice 2 for 10 T and voice 3 for 1 T,
/// which the next pass takes on. The sample ends 3 T into voice 2.
void Sound::mix_passes(u64 count) {
    i32* sums = &track_->sums[(wsg_.clock - frame_start_) / kSampleLength];
    sums[0] += 11 * kGain * wsg_.output;
    static constexpr std::array kInThisSample{10, 3, 0}, kInNextSample{0, 7, 12};
#pragma GCC unroll 3
    for (int voice = 0; voice < Wsg::kVoices; ++voice) {
        if (wsg_.volume(voice) == 0) continue;
        std::array<int, 32> levels{};
        for (u32 step = 0; step < 32; ++step) levels[step] = kGain * wave(voice, step) * wsg_.volume(voice);

        // Kept in the top of a word, the accumulator wraps by itself.
        u32 phase = wsg_.phase[voice] << 12;
        const u32 frequency = wsg_.frequency(voice) << 12;
        int level = 0;
#pragma GCC unroll 4
        for (u64 pass = 0; pass < count; ++pass) {
            const int carried = kInNextSample[voice] * level;
            phase += frequency;
            level = levels[phase >> 27];
            sums[pass] += carried + kInThisSample[voice] * level;
        }
        sums[count] += (voice == 2 ? 1 : kInNextSample[voice]) * level;
    }
}

}  // namespace waka::board
