#pragma once

#include <compare>

#include "board/state.hpp"

namespace waka::debug {

/// A moment between two instructions. The end of a frame and the start of the next share their T-state, but
/// the inputs, the pokes and any reset lie between them.
struct Position {
    u64 frame = 0;  // as in board::State: the frame under way, or the next one
    u64 clock = 0;
    bool in_frame = false;

    static Position of(const board::State& state) { return {state.frame, state.clock, state.in_frame}; }

    friend std::strong_ordering operator<=>(const Position&, const Position&) = default;
};

}  // namespace waka::debug
