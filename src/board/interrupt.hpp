#pragma once

#include "base/types.hpp"

namespace waka::board {

/// The board's one interrupt: a flip-flop (8C) that VBLANK sets, and the vector register, which lies in the
/// bus controller (NVC285). NMI is not wired [FPGA].
struct Interrupt {
    u8 vector = 0;           // what the CPU reads when it acknowledges
    bool requested = false;  // INT is low
    bool rising = false;     // VBLANK has set the flip-flop, but too lately for the CPU to have noticed

    /// As a frame begins.
    void reach_cpu() {
        requested = requested || rising;
        rising = false;
    }

    /// Only the latch's output going low does this: not the acknowledge, nor the end of VBLANK [FPGA] [MAME].
    void clear() { requested = rising = false; }

    bool operator==(const Interrupt&) const = default;
};

}  // namespace waka::board
