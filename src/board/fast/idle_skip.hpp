#pragma once

#include "board/fast/idle_history.hpp"
#include "board/fast/idle_loop.hpp"
#include "board/fast/paged_bus.hpp"

namespace waka::board {

/// A shortcut: runs part of one frame, leaping over the time that the program spends waiting.
///
/// Whole turns of an IdleLoop are added to the clock and to R, if they end on the same phase of the shared
/// bus and show nothing to the beam or to a WriteWatch.
class IdleSkip {
public:
    IdleSkip(Bus& bus, IdleHistory& history, u64 frame_end, MarkedCode* marked)
        : bus_(bus),
          state_(bus.state()),
          history_(history),
          frame_end_(frame_end),
          thorough_from_(frame_end - kFrameLength / 4),
          fast_(bus, marked) {}

    /// To `frame_end`, or to a mark.
    void run() {
        while (is_running()) run_slice();
    }

private:
    /// How often one turn of a loop may pass the same place, as it does if it holds an inner loop.
    enum class Visits : bool { One, Any };

    [[nodiscard]] bool is_running() const { return state_.clock < frame_end_ && !is_at_mark_; }
    /// Runs for a while and looks for an idle loop. If there is one, it goes on to `frame_end`.
    void run_slice();
    bool run_for(u64 time, StopAddress stop);
    bool skip_loop_here(Visits visits);
    bool registers_come_round(Visits visits);
    [[nodiscard]] u64 writes_seen() const;

    Bus& bus_;
    State& state_;
    IdleHistory& history_;
    u64 frame_end_;
    u64 thorough_from_;
    int false_alarms_ = 0;
    bool is_at_mark_ = false;
    IdleLoop loop_;
    FastRun fast_;
};

}  // namespace waka::board
