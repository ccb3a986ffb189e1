#pragma once

#include "base/types.hpp"

namespace waka::board {

/// A 74LS161 (9C) that counts frames, and resets the board when the program stops writing to 50c0.
struct Watchdog {
    static constexpr u8 kTimeoutFrames = 16;  // [MAME]

    u8 count = 0;
    bool reset_due = false;  // the board acts on it as the next frame begins

    void feed() { count = 0; }

    void on_vblank() {
        count = (count + 1) % kTimeoutFrames;
        if (count == 0) reset_due = true;
    }

    bool operator==(const Watchdog&) const = default;
};

}  // namespace waka::board
