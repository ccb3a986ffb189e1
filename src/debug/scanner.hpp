#pragma once

#include <map>
#include <string>
#include <vector>

#include "board/fast/idle_loop.hpp"
#include "board/marks.hpp"
#include "debug/breakpoints.hpp"
#include "debug/history.hpp"

namespace waka::debug {

/// A breakpoint or a caught event that applies where the machine now stands.
struct Hit {
    int breakpoint = 0;  // its number, or 0 for an event
    HardwareEvent event = HardwareEvent::Interrupt;
    u16 pc = 0;  // of the instruction that did it
    std::optional<board::Access> access;
    std::string error;  // why the condition could not be evaluated
};

/// One advance of the machine: a frame's start, a step, or with less detail all the steps up to a hit.
struct Advance {
    const board::Step* step = nullptr;  // the last that was watched, unless the frame then ended
    bool reset = false;                 // a frame's start that moved the CPU, which counts as a step
    bool ended_frame = false;
};

/// Moves the machine forward and finds the hits. Searching backwards replays with the same scanner,
/// so both directions stop at the same places.
class Scanner {
public:
    /// What the caller must see besides the hits.
    enum class Detail : u8 { Frames, Instructions, EveryStep };

    Scanner(History& history, const Breakpoints& breakpoints)
        : history_(history), breakpoints_(breakpoints) {}

    /// Takes in changes to the breakpoints. Call it before the first move, and after a jump with `jumped`.
    void prepare(bool jumped = false);

    Advance move(Detail detail);

    /// Of the last move.
    [[nodiscard]] std::vector<Hit>& hits() { return hits_; }

private:
    void mark_addresses();
    void mark_for_machine();
    void recall_conditions();
    Advance run_to_hit();
    [[nodiscard]] bool may_skip() const;
    Advance finish_frame();
    const board::Step& checked_step();
    void check_events(const board::Step& step);
    void check_access(const board::Step& step, const board::Access& access);
    void check_code();
    void check_frame_end();
    void hit_if_condition_holds(const Breakpoint& breakpoint, Hit hit);

    History& history_;
    const Breakpoints& breakpoints_;
    u64 revision_ = 0;
    std::vector<u8> marks_;                      // for each address, which kinds of breakpoint cover it
    std::optional<board::Marks> machine_marks_;  // the same and the events, once a run needs them
    bool has_code_ = false, has_watches_ = false, has_step_events_ = false;
    std::map<int, bool> held_;  // by number: the value of a `when` at the last frame's end
    std::vector<Hit> hits_;
    board::IdleWatch idle_;
};

}  // namespace waka::debug
