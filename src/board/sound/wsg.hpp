#pragma once

#include <array>

#include "base/types.hpp"

namespace waka::board {

/// The state of the Namco WSG, the waveform sound generator. A Synthesizer moves it through time.
struct Wsg {
    static constexpr int kVoices = 3;
    static constexpr u8 kEnable = 32;  // in a Write, the latch's sound output rather than a register

    struct Write {
        u64 clock = 0;
        u8 target = 0;
        u8 value = 0;
        bool operator==(const Write&) const = default;
    };

    /// The nibbles at 5040-505f, except that the accumulators live in `phase`.
    std::array<u8, 32> registers{};
    /// Board timing: the 20-bit accumulators. MAME timing: its hidden 21-bit counters.
    std::array<u32, kVoices> phase{};
    u8 carry = 0;   // between two nibbles of a sum
    u8 output = 0;  // the latch that feeds the converter: wave times volume
    bool enabled = false;

    /// T-states before this one have been accounted for. It never passes the end of the frame.
    u64 clock = 0;
    /// A frame's last instruction may run past its end. Its writes wait here, for the next frame's sound.
    std::array<Write, 4> late{};
    u8 late_count = 0;

    [[nodiscard]] u8 waveform(int voice) const { return registers[0x05 + 5 * voice] & 7; }
    [[nodiscard]] u8 volume(int voice) const { return registers[0x15 + 5 * voice]; }

    /// Pitch is `frequency * 96000 / 2^20` Hz. Only the first voice has the lowest nibble.
    [[nodiscard]] u32 frequency(int voice) const {
        const u8* nibbles = &registers[0x10 + 5 * voice];
        return (voice == 0 ? nibbles[0] : 0) | nibbles[1] << 4 | nibbles[2] << 8 | nibbles[3] << 12 |
               nibbles[4] << 16;
    }

    bool operator==(const Wsg&) const = default;
};

}  // namespace waka::board
