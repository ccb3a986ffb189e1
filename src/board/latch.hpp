#pragma once

#include "base/types.hpp"

namespace waka::board {

/// The 74LS259 (8K) at 5000-5007: eight outputs, each set by data bit 0 at its own address.
/// The lamps and the coin lockout drive nothing on known boards [MAME].
struct Latch {
    enum Output : u8 { Interrupt, Sound, Unused, Flip, Lamp1, Lamp2, CoinsAccepted, CoinCounter };

    u8 outputs = 0;

    [[nodiscard]] bool operator[](Output output) const { return (outputs >> output & 1) != 0; }
    void set(Output output, bool on) { outputs = (outputs & ~(1 << output)) | (on ? 1 << output : 0); }

    bool operator==(const Latch&) const = default;
};

}  // namespace waka::board
