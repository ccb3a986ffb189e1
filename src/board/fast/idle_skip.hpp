#pragma once

#include "board/fast/paged_bus.hpp"

namespace waka::board {

/// A shortcut: runs a frame, leaping over the time that the program spends waiting.
///
/// If a loop comes round to the very same State, apart from the clock and R, on the same phase of the shared
/// bus and without having read R or shown anything to the beam, then it will go on doing so until VBLANK,
/// since nothing else changes within a frame. Whole turns of it are added to the clock and to R.
/// A HALT is such a loop too.
class IdleSkip {
public:
    IdleSkip(Wiring& wiring, IdleHistory& history, u64 frame_end)
        : wiring_(wiring), state_(wiring.state()), history_(history), frame_end_(frame_end), fast_(wiring) {}

    void run_frame();

private:
    /// How often one turn of a loop may pass the same place, as it does if it holds an inner loop.
    enum class Visits : bool { One, Any };

    bool run_for(u64 time, StopAddress stop);
    bool skip_loop_here(Visits visits);
    bool registers_come_round(Visits visits);
    [[nodiscard]] u64 writes_seen_by_beam() const;

    Wiring& wiring_;
    State& state_;
    IdleHistory& history_;
    u64 frame_end_;
    FastRun fast_;
};

}  // namespace waka::board
