#pragma once

#include "debug/position.hpp"
#include "expr/expression.hpp"
#include "ghosts/lab.hpp"
#include "replay/timeline.hpp"

namespace waka::debug {

/// Moves a timeline, and keeps what is known of the ghosts in step with it.
class History {
public:
    explicit History(replay::Timeline& timeline) : timeline_(timeline) {}

    [[nodiscard]] replay::Timeline& timeline() { return timeline_; }
    [[nodiscard]] const board::Machine& machine() const { return timeline_.machine(); }
    [[nodiscard]] const board::State& state() const { return timeline_.state(); }
    [[nodiscard]] Position position() const { return Position::of(state()); }
    [[nodiscard]] Position first() const { return Position::of(timeline_.origin()); }

    /// The last frame whose start has been reached.
    [[nodiscard]] u64 last_frame() const { return timeline_.furthest_frame(); }

    enum class Start : u8 {
        Plain,
        Jumped,  // a scripted reset, or an edit, moved the CPU
        Watchdog,
    };
    Start begin_frame();

    const board::Step& step() {
        const board::Step& step = timeline_.step();
        if (step.ended_frame) note_frame_end();
        return step;
    }

    void finish_frame();

    /// The rest of this frame holds a change that the debugger made on an earlier visit.
    [[nodiscard]] bool has_edits_ahead() const;

    /// The debugger's `reset` was given at this very moment.
    [[nodiscard]] bool was_reset_here() const;

    /// The CPU is halted, and nothing will wake it before the frame ends.
    [[nodiscard]] bool sleeps_to_frame_end() const {
        return machine().sleeps_to_frame_end() && !has_edits_ahead();
    }

    /// To the end of the frame before `frame`, or as near to it as the timeline reaches.
    void rewind(u64 frame);
    void go_to(Position position);

    void edit(const replay::Change& change);

    /// Both as of the last frame's end. After a jump the lab takes some replaying, and the watcher none.
    [[nodiscard]] const ghosts::Watcher& watcher() const { return memory_.lab.watcher(); }
    const ghosts::Lab& lab();

    [[nodiscard]] const board::State& last_frame_end() const { return memory_.frame_end; }
    [[nodiscard]] expr::Context context() const { return expr::Context(machine(), &watcher()); }

private:
    struct Memory {
        ghosts::Lab lab;
        bool lab_is_complete = false;
        board::State frame_end;
    };

public:
    /// While one exists the timeline may be moved freely, with no picture or sound. Then all is as before.
    class Detour {
    public:
        explicit Detour(History& history);
        Detour(const Detour&) = delete;
        Detour& operator=(const Detour&) = delete;
        ~Detour();

        [[nodiscard]] Position home() const { return home_; }

    private:
        History& history_;
        Position home_;
        Memory memory_;
        board::Outputs outputs_;
    };

private:
    void note_frame_end();

    replay::Timeline& timeline_;
    Memory memory_;
};

}  // namespace waka::debug
