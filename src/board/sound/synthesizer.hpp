#pragma once

#include <array>
#include <span>

#include "board/state.hpp"

namespace waka::board {

/// Where a frame's sound is made.
class SoundTrack {
public:
    /// Sums for the frame under way: a sample's level, or with MAME's timing its two halves added up.
    std::array<i32, kSamplesPerFrame> sums{};
    std::array<i16, kSamplesPerFrame> finished{};
};

/// Moves a Wsg through time. It does not tick: it catches up before a write and at the frame's end.
/// The Wsg ends up the same with or without a track to write to.
class Synthesizer {
public:
    Synthesizer(State& state, const std::array<u8, 256>& waves, SoundTrack* track, bool every_cycle)
        : wsg_(state.sound),
          timing_(state.timing),
          frame_start_(state.frame * kFrameLength),
          waves_(waves),
          track_(track),
          every_cycle_(every_cycle) {}

    void write(const Wsg::Write& write);
    void finish_frame();

private:
    [[nodiscard]] u64 frame_end() const { return frame_start_ + kFrameLength; }
    [[nodiscard]] std::span<const u8, 32> wave(int voice) const {
        return std::span(waves_).subspan(wsg_.waveform(voice) * 32).first<32>();
    }

    [[nodiscard]] bool changes_nothing(const Wsg::Write& write) const;
    void apply(const Wsg::Write& write);
    void apply_late_writes();
    void catch_up(u64 time);

    // In circuit.cpp
    void run_circuit(u64 until);
    [[nodiscard]] u8 output_of(int voice) const;
    void run_t_state();
    void run_passes(u64 count);
    void mix_passes(u64 count);

    // In mame_model.cpp
    void run_mame(u64 until);
    void mix_mame_voice(int voice, u64 first, u64 end);

    Wsg& wsg_;
    Timing timing_;
    u64 frame_start_;
    const std::array<u8, 256>& waves_;
    SoundTrack* track_;
    bool every_cycle_;
};

/// Registers 0-15 hold each voice's accumulator, lowest nibble first, and then its waveform [PROM].
constexpr int voice_of_register(int number) { return number == 0 ? 0 : (number - 1) / 5; }
constexpr bool is_accumulator(int number) { return number == 0 || (number < 16 && number % 5 != 0); }
constexpr int accumulator_shift(int number) { return 4 * (number - 5 * voice_of_register(number)); }

}  // namespace waka::board
