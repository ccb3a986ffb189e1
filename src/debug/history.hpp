#pragma once

#include "expr/expression.hpp"
#include "ghosts/lab.hpp"
#include "replay/fault_watch.hpp"
#include "replay/timeline.hpp"

namespace waka::debug {

/// Moves a timeline, and keeps what is known of the ghosts in step with it.
class History {
public:
    History(replay::Timeline& timeline, replay::FaultWatch& faults) : timeline_(timeline), faults_(faults) {}

    [[nodiscard]] replay::Timeline& timeline() { return timeline_; }
    [[nodiscard]] const replay::Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const board::Machine& machine() const { return timeline_.machine(); }
    [[nodiscard]] const board::State& state() const { return timeline_.state(); }
    [[nodiscard]] replay::Moment position() const { return timeline_.now(); }
    [[nodiscard]] replay::Moment first() const { return timeline_.earliest(); }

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

    /// It made one at this very moment.
    [[nodiscard]] bool was_edited_here() const;
    /// The debugger's `reset` was given at this very moment.
    [[nodiscard]] bool was_reset_here() const;

    /// The CPU is halted, and nothing will wake it before the frame ends.
    [[nodiscard]] bool sleeps_to_frame_end() const {
        return machine().sleeps_to_frame_end() && !has_edits_ahead();
    }

    /// To the end of the frame before `frame`, or as near to it as the timeline reaches.
    void rewind(u64 frame);
    void go_to(replay::Moment moment);

    void edit(std::span<const replay::Change> changes);
    void arrange(const ghosts::Arrangement& arrangement, std::string_view place);

    /// The fault watch sees each frame once, however often it is replayed. This says that those to come are
    /// new.
    void watch_from_here() { frames_watched_ = state().frame; }

    /// Both as of the last frame's end. After a jump the lab takes some replaying, and the watcher none.
    [[nodiscard]] const ghosts::Watcher& watcher() const { return observed_.lab.watcher(); }
    const ghosts::Lab& lab();

    [[nodiscard]] const board::State& last_frame_end() const { return observed_.frame_end; }
    [[nodiscard]] expr::Context context() const { return expr::Context(machine(), &watcher()); }

private:
    struct Observations {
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

        [[nodiscard]] replay::Moment home() const { return home_; }

    private:
        History& history_;
        replay::Moment home_;
        Observations observed_;
        board::Outputs outputs_;
    };

private:
    void note_edit();
    void note_frame_end();

    replay::Timeline& timeline_;
    replay::FaultWatch& faults_;
    u64 frames_watched_ = 0;
    Observations observed_;
};

}  // namespace waka::debug
