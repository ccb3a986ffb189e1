#pragma once

#include <optional>
#include <vector>

#include "replay/event.hpp"

namespace waka::replay {

/// How a frame came to a moment in its middle. A State does not hold what the beam has drawn or the sound
/// that has been made so far, but replaying this makes them again.
struct LeadIn {
    board::State frame_start;  // before the frame's inputs
    std::vector<Edit> edits;   // those inputs, and a debugger's changes, in order
};

/// Restores `state` by way of the lead-in. False if there is none, or if it does not lead there: then the
/// machine has that state all the same, without the frame's picture and sound so far.
bool restore_through(const std::optional<LeadIn>& lead_in, const board::State& state,
                     board::Machine& machine);

}  // namespace waka::replay
