#pragma once

#include "board/state.hpp"

namespace waka::board {

/// VBLANK clocks the interrupt flip-flop and the watchdog. Enabling the interrupt later sets nothing [FPGA].
inline void vblank_rises(State& state) {
    ++state.vblanks;
    if (state.latch[Latch::Interrupt]) state.interrupt.rising = true;
    state.watchdog.on_vblank();
}

/// With board timing VBLANK acts at its own T-state, even inside an instruction [FPGA].
inline void catch_up_vblank(State& state, u64 time) {
    while (state.timing == Timing::Board && time >= (state.vblanks + 1) * kFrameLength) vblank_rises(state);
}

}  // namespace waka::board
