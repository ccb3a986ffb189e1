#pragma once

#include <array>

#include "base/types.hpp"
#include "board/timing.hpp"

/// The board's sound as a WAV file: mono, 16 bits, 96 kHz. The header comes first and holds the length,
/// so that a pipe can take it.
namespace waka::media {

using WavFrame = std::array<u8, 2 * board::kSamplesPerFrame>;

/// The format counts its bytes in 32 bits.
constexpr u64 kMaxWavFrames = (u64{0xffffffff} - 36) / sizeof(WavFrame);

Bytes wav_header(u64 frames);
WavFrame wav_frame(std::span<const i16, board::kSamplesPerFrame> samples);

}  // namespace waka::media
