// The sound circuit: one 4-bit adder and one converter, which three voices share in turn [FPGA].
// The PROM at 3M steps through 16 slots of 2 T [PROM]; a pass starts 8 T into each sample [FPGA].
#include "board/sound/synthesizer.hpp"
#include "board/sound/tone.hpp"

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

void Synthesizer::run_circuit(u64 until) {
    while (wsg_.clock < until) {
        const u64 passes = (until - wsg_.clock) / kSampleLength;
        if (place_in_pass(wsg_.clock) == 0 && passes > 0 && !every_cycle_) {
            run_passes(passes);
        } else {
            run_t_state();
        }
    }
}

/// The converter's resistors are near enough binary for a product [MAME].
u8 Synthesizer::output_of(int voice) const {
    return wsg_.enabled ? (wave(voice)[wsg_.phase[voice] >> kStepShift] & 0x0f) * wsg_.volume(voice) : 0;
}

void Synthesizer::run_t_state() {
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
            wsg_.output = output_of(voice);
            wsg_.carry = 0;
        }
    }
    if (track_ != nullptr) track_->sums[(wsg_.clock - frame_start_) / kSampleLength] += kGain * wsg_.output;
    ++wsg_.clock;
}

/// A shortcut for whole passes with no write among them.
void Synthesizer::run_passes(u64 count) {
    if (track_ != nullptr && wsg_.enabled) mix_passes(count);
    for (int voice = 0; voice < Wsg::kVoices; ++voice) {
        wsg_.phase[voice] = (wsg_.phase[voice] + count * wsg_.frequency(voice)) & kAccumulatorMask;
    }
    wsg_.output = output_of(2);
    wsg_.clock += count * kSampleLength;
}

/// A pass holds the last level for 11 T, then voice 1 for 10 T, voice 2 for 10 T and voice 3 for 1 T,
/// which the next pass takes on. The sample ends 3 T into voice 2.
void Synthesizer::mix_passes(u64 count) {
    const auto sums = std::span(track_->sums).subspan((wsg_.clock - frame_start_) / kSampleLength, count + 1);
    sums[0] += 11 * kGain * wsg_.output;
    constexpr std::array<i16, Wsg::kVoices> kInThisSample{10, 3, 0}, kInNextSample{0, 7, 12};
    for (int voice = 0; voice < Wsg::kVoices; ++voice) {
        if (wsg_.volume(voice) == 0) continue;
        const u32 frequency = wsg_.frequency(voice) << 12;
        Tone tone{.wave = wave(voice),
                  .phase = (wsg_.phase[voice] << 12) + frequency,
                  .between_readings = frequency,
                  .between_samples = frequency,
                  .weights = {kInNextSample[voice], kInThisSample[voice]}};
        for (int nibble = 0; nibble < 16; ++nibble) tone.levels[nibble] = kGain * nibble * wsg_.volume(voice);

        sums[0] += kInThisSample[voice] * tone.level_at(tone.phase);
        add_tone(sums.subspan(1, count - 1), tone);
        sums[count] +=
            (voice == 2 ? 1 : kInNextSample[voice]) * tone.level_at(tone.phase + (count - 1) * frequency);
    }
}

}  // namespace waka::board
