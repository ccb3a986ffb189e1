#include "board/fast/idle_skip.hpp"

#include <algorithm>

#include "board/video/video.hpp"

namespace waka::board {
namespace {

constexpr u64 kTimeBetweenLooks = 4096;
constexpr u64 kLongestLoop = 1024;
/// How often in a frame to stop in vain at the last idle loop, before looking only now and then.
constexpr int kMostFalseAlarms = 24;

}  // namespace

void IdleSkip::run_slice() {
    const bool expects_loop = history_.last_loop && false_alarms_ < kMostFalseAlarms;
    const StopAddress stop = expects_loop ? StopAddress::at(*history_.last_loop) : StopAddress::nowhere();
    run_for(expects_loop ? 4 * kTimeBetweenLooks : kTimeBetweenLooks, stop);
    // Every loop has a place that it jumps to, and only there can a run be sure to stop.
    if (!stop.is_at(state_.cpu.pc)) run_for(kLongestLoop, StopAddress::anywhere());
    const u16 here = state_.cpu.pc;
    // A thorough look is slow in a loop that counts, so a new place gets one only once, late in a frame.
    const bool is_late = state_.clock >= thorough_from_;
    if (is_late) thorough_from_ = frame_end_;
    if (skip_loop_here(is_late || stop.is_at(here) ? Visits::Any : Visits::One)) {
        history_.last_loop = here;
        while (run_for(kFrameLength, StopAddress::nowhere())) continue;
    } else if (stop.is_at(here)) {
        ++false_alarms_;
    }
}

bool IdleSkip::skip_loop_here(Visits visits) {
    // The registers may need a turn to settle.
    const u16 here = state_.cpu.pc;
    if (!registers_come_round(Visits::One) && (state_.cpu.pc != here || !registers_come_round(visits)))
        return false;

    loop_.begin_turn(state_);
    const u64 start = state_.clock, writes_before = writes_seen();
    fast_.take_refresh_used();
    if (!registers_come_round(visits)) return false;
    if ((state_.clock - start) % 2 != 0 && !registers_come_round(visits)) return false;
    if (fast_.take_refresh_used() || writes_seen() != writes_before) return false;
    const std::optional<IdleLoop::Turn> turn = loop_.end_turn(state_);
    if (!turn) return false;

    // Stop short of VBLANK, so that what happens around it is really run.
    const u64 limit = (state_.frame + 1) * kFrameLength - 2;
    u64 turns = state_.clock < limit ? (limit - state_.clock) / turn->t_states : 0;
    if (turns > 0 && fast_.is_counting()) {  // one turn stands for them all
        fast_.set_weight(turns--);
        run_for(turn->t_states - 2, StopAddress::nowhere());
        fast_.set_weight(1);
    }
    state_.clock += turns * turn->t_states;
    state_.cpu.refresh(turns * turn->refreshes);
    history_.skipped += turns * turn->t_states;
    return true;
}

/// False if the frame had no time left, or a mark came.
bool IdleSkip::run_for(u64 time, StopAddress stop) {
    if (!is_running()) return false;
    is_at_mark_ = !fast_.run(std::min(frame_end_, state_.clock + time), stop);
    return !is_at_mark_;
}

/// Runs on, and tells whether PC soon came back to where it is, with the same registers apart from R.
bool IdleSkip::registers_come_round(Visits visits) {
    loop_.mark(state_.cpu);
    const u64 give_up = state_.clock + kLongestLoop;
    do {
        if (!run_for(give_up - state_.clock, StopAddress::at(loop_.marked_pc()))) return false;
        if (loop_.is_back_at_mark(state_.cpu)) return true;
    } while (visits == Visits::Any && state_.cpu.pc == loop_.marked_pc() && state_.clock < give_up);
    return false;
}

u64 IdleSkip::writes_seen() const {
    return (bus_.beam() != nullptr ? bus_.beam()->writes_seen() : 0) +
           (bus_.watch() != nullptr ? bus_.watch()->writes().size() : 0);
}

}  // namespace waka::board
