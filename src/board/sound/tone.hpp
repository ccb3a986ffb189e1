#pragma once

#include <array>
#include <span>

#include "base/types.hpp"

namespace waka::board {

/// A voice between two writes to it. With either timing, each sample is made of two readings of its wave.
struct Tone {
    std::span<const u8, 32> wave;  // only the low nibbles count
    std::array<i16, 16> levels{};  // of each nibble
    /// Phases are kept in the top of a word, where they wrap by themselves.
    u32 phase = 0;  // of the first sample's first reading
    u32 between_readings = 0;
    u32 between_samples = 0;
    std::array<i16, 2> weights{1, 1};

    [[nodiscard]] i32 level_at(u32 some_phase) const { return levels[wave[some_phase >> 27] & 0x0f]; }
};

void add_tone_portably(std::span<i32> sums, const Tone& tone);

/// A shortcut: the same, eight samples at a time if the processor has AVX2.
void add_tone(std::span<i32> sums, const Tone& tone);

}  // namespace waka::board
