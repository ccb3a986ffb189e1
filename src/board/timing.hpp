#pragma once

#include <string_view>

#include "base/types.hpp"

namespace waka::board {

enum class Timing : u8 {
    Board,  // the circuit: wait states, and a picture drawn by the beam
    Mame,   // MAME 0.251, bit for bit
};

constexpr std::string_view name_of(Timing timing) { return timing == Timing::Board ? "board" : "mame"; }

// All times are T-states of the CPU's clock. A frame starts as VBLANK rises.
// An 18.432 MHz crystal gives the pixels a third of its rate and the Z80 (6B) a sixth [MAME] [FPGA].
constexpr int kClockHz = 3'072'000;
constexpr int kLineLength = 192;
constexpr int kLinesPerFrame = 264;
constexpr int kBlankLines = 40;
constexpr int kFrameLength = kLineLength * kLinesPerFrame;
constexpr double kFramesPerSecond = static_cast<double>(kClockHz) / kFrameLength;

constexpr int kSampleLength = 32;
constexpr int kSampleRate = kClockHz / kSampleLength;
constexpr int kSamplesPerFrame = kFrameLength / kSampleLength;

/// 0-39 are blank; 40-263 show upright columns 223 down to 0.
constexpr int scanline_at(u64 clock) { return static_cast<int>(clock % kFrameLength / kLineLength); }

}  // namespace waka::board
