#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "debug/breakpoints.hpp"
#include "debug/history.hpp"
#include "debug/job.hpp"
#include "debug/replay_inspector.hpp"
#include "debug/source_files.hpp"
#include "host/files.hpp"
#include "lab/overlay_maker.hpp"
#include "roms/rom_set.hpp"

namespace waka::debug {

struct Setup {
    roms::RomSet set;
    std::vector<Path> symbol_files;

    /// For `reload`: loads the ROMs again, starts the timeline afresh on them, and returns the set.
    /// If it throws, it must have changed nothing.
    std::function<roms::RomSet()> reload;

    /// That of a player on the same timeline, so that the two do not both warn. It must outlive the engine.
    replay::FaultWatch* faults = nullptr;
};

/// What new symbols did to a breakpoint.
struct BreakpointChange {
    enum class Kind : u8 {
        Moved,
        Disabled,  // a name or a line in it has gone
    };

    Kind kind;
    Breakpoint breakpoint;  // as it is now
};

/// The debugger behind every front end. It answers with values, which `debug/commands` puts into words.
///
/// To move the machine or to measure it, `start` a job and call `advance` until `busy` is false.
class Engine {
public:
    /// The timeline must outlive it. Throws a UserError if a symbol file is bad.
    Engine(replay::Timeline& timeline, Setup setup);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;
    ~Engine();

    /// Call it after anything else has moved or changed the timeline. Breakpoints stay; a job is dropped.
    /// Logging inputs with `Timeline::hold` while the engine plays needs no such call.
    void attach();

    [[nodiscard]] bool busy() const { return job_ != nullptr; }

    /// The job plays the game forward, so one `advance({})` for each frame of real time gives true speed.
    [[nodiscard]] bool playing() const { return busy() && job_->plays(); }

    /// Works for one frame of the board, and for more until `budget` is spent or the job ends.
    /// Both give the result of a job that they end.
    std::optional<JobResult> advance(std::chrono::microseconds budget);
    std::optional<JobResult> interrupt();

    void start(std::unique_ptr<Job> job) { job_ = std::move(job); }

    /// Nothing since `attach`, until the machine has moved.
    [[nodiscard]] const std::optional<Stop>& last_stop() const { return stop_; }

    /// The machine is past the timeline's first T-state.
    [[nodiscard]] bool has_run() const {
        return machine().state().clock != history_.timeline().origin().clock;
    }

    /// Goes at once to the end of a frame that has been reached before, as a slider does. It drops any job.
    void seek(u64 frame);

    /// The frames whose ends `seek` can reach: from the first, and before the second.
    [[nodiscard]] std::pair<u64, u64> frames_reached() const {
        return {history_.first().frame, history_.last_frame()};
    }

    /// Changes the machine here and now. In the past, that starts a new future.
    void edit(const replay::Change& change);

    /// The same, but in mid-frame it waits for the next frame's start. Throws a UserError that blames
    /// `place`.
    void arrange(const ghosts::Arrangement& arrangement, std::string_view place);

    /// Resets the board as the watchdog does, and stops before its first instruction.
    const Stop& reset();

    /// From the next frame's start.
    void hold(board::Buttons buttons);

    [[nodiscard]] const board::Machine& machine() const { return history_.machine(); }
    [[nodiscard]] const roms::RomSet& set() const { return setup_.set; }
    [[nodiscard]] const expr::Symbols& symbols() const { return symbols_; }
    [[nodiscard]] expr::Context context() const { return history_.context(); }
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] ReplayInspector& inspector() { return inspector_; }
    [[nodiscard]] SourceFiles& source_files() { return source_files_; }

    /// Of faults that the running program has shown since the last call, and of refused script lines.
    [[nodiscard]] std::vector<std::string> take_warnings();

    /// This moment's picture, even if the machine has not been drawing.
    board::Picture picture();

    /// What the ghost lab draws over it. Stopped on a half-frame, that is magnified.
    ghosts::Overlay overlay();
    [[nodiscard]] ghosts::OverlayStyle& overlay_style() { return overlay_maker_.style; }

    /// The collision checks that the machine has just stopped on.
    std::optional<ghosts::HalfFrame> half_frame_here();

    /// Each throws a UserError and then changes nothing. `reload` also stops, at the new start.
    std::vector<BreakpointChange> add_symbols(const Path& file);
    std::vector<BreakpointChange> reload();

    /// The CPU trace that runs forward add to, or null.
    [[nodiscard]] OutputFile* trace() { return trace_.get(); }
    void start_trace(const Path& file);
    void end_trace();

    /// The machine last stopped after that frame's inputs and before its first step, so `back` returns there.
    [[nodiscard]] bool stopped_at_start_of(u64 frame) const { return stops_at_starts_.contains(frame); }

private:
    replay::FaultWatch& faults() { return setup_.faults != nullptr ? *setup_.faults : own_faults_; }
    JobResult end_job(JobResult result);
    const Stop& stop_here(Stop stop);
    std::vector<BreakpointChange> adopt(expr::Symbols symbols);

    Setup setup_;
    replay::FaultWatch own_faults_;
    History history_;
    ReplayInspector inspector_{history_};
    expr::Symbols symbols_;
    SourceFiles source_files_;
    Breakpoints breakpoints_;
    lab::OverlayMaker overlay_maker_;
    std::unique_ptr<OutputFile> trace_;
    std::unique_ptr<Job> job_;
    std::optional<Stop> stop_;
    std::set<u64> stops_at_starts_;
};

}  // namespace waka::debug
