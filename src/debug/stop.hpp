#pragma once

#include <string>
#include <vector>

#include "debug/scanner.hpp"

namespace waka::debug {

enum class StopReason : u8 {
    Hit,  // a breakpoint or a caught event
    Interrupted,
    TraceFailed,

    // A run forward got where it was going.
    EndOfFrame,
    Stepped,
    SteppedOver,
    ReachedLine,
    Returned,
    ReachedAddress,
    ReachedScanline,
    HalfFrame,  // also going back
    NoHalfFrame,

    // The return that a run was waiting for will never come.
    ResetBeforeReturn,
    ReturnAddressDropped,

    SteppedBack,
    StartOfTimeline,

    // A search for the last write. Unless it finds one, the machine is back where the search began.
    WriteFound,
    WriteNotFound,
    WriteSearchInterrupted,

    Reset,
    Reloaded,
    Restored,
};

/// Why the machine stands where it does.
struct Stop {
    StopReason reason;
    std::vector<Hit> hits;          // for Hit
    u16 address = 0;                // for WriteFound and WriteNotFound
    u8 data = 0;                    // for WriteFound: what the next instruction writes
    std::string error;              // for TraceFailed, or a Hit whose action failed: a UserError's message
    bool failed_assertion = false;  // that action was an `assert`
};

}  // namespace waka::debug
