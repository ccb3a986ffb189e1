#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "debug/breakpoints.hpp"
#include "debug/history.hpp"
#include "debug/job.hpp"
#include "debug/replay_inspector.hpp"
#include "debug/source_files.hpp"
#include "roms/rom_set.hpp"

namespace waka::debug {

struct Setup {
    roms::RomSet set;
    std::vector<Path> symbol_files;

    /// For `reload`: loads the ROMs again, starts the timeline afresh on them, and returns the set.
    /// If it throws, it must have changed nothing.
    std::function<roms::RomSet()> reload;
};

/// What a command, or a slice of a run, has to say.
struct Reply {
    std::string text;   // whole lines
    std::string error;  // a UserError's message, or empty; it belongs before `text`
    bool quit = false;
};

/// Why the machine last stopped.
struct Stop {
    std::string reason;
    std::vector<Hit> hits;
};

/// The debugger, without a face. `commands.hpp` drives it by text.
///
/// A command that moves the machine only starts a job. Call `advance` until `busy` is false.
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
    Reply advance(std::chrono::microseconds budget);
    Reply interrupt();

    /// Starts a job, or ends one that takes no time.
    void start(std::unique_ptr<Job> job) { job_ = std::move(job); }
    Reply stop(const Ending& ending);

    [[nodiscard]] const Stop& last_stop() const { return stop_; }

    /// Goes at once to the end of a frame that has been reached before, as a slider does. It drops any job.
    void seek(u64 frame);

    /// The frames whose ends `seek` can reach: from the first, and before the second.
    [[nodiscard]] std::pair<u64, u64> frames_reached() const {
        return {history_.first().frame, history_.last_frame()};
    }

    /// Changes the machine here and now. In the past, that starts a new future.
    void edit(const replay::Change& change);

    /// From the next frame's start.
    void hold(board::Buttons buttons);

    [[nodiscard]] const board::Machine& machine() const { return history_.machine(); }
    [[nodiscard]] const roms::RomSet& set() const { return setup_.set; }
    [[nodiscard]] const expr::Symbols& symbols() const { return symbols_; }
    [[nodiscard]] expr::Context context() const { return history_.context(); }
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    [[nodiscard]] History& history() { return history_; }  // `lab()` is for the overlay
    [[nodiscard]] ReplayInspector& inspector() {
        return inspector_;
    }  // the backtrace, and this frame's writes
    [[nodiscard]] SourceFiles& source_files() { return source_files_; }

    /// This moment's picture, even if the machine has not been drawing.
    board::Picture picture();

    /// Each throws a UserError and then changes nothing. They return notes on breakpoints that moved.
    std::string add_symbols(const Path& file);
    std::string reload();

    /// The CPU trace that runs forward add to, or null.
    [[nodiscard]] OutputFile* trace() { return trace_.get(); }
    void start_trace(const Path& file);
    void end_trace();

    /// The machine last stopped after that frame's inputs and before its first step, so `back` returns there.
    [[nodiscard]] bool stopped_at_start_of(u64 frame) const { return stops_at_starts_.contains(frame); }

private:
    std::string adopt(expr::Symbols symbols);

    Setup setup_;
    History history_;
    ReplayInspector inspector_{history_};
    expr::Symbols symbols_;
    SourceFiles source_files_;
    Breakpoints breakpoints_;
    std::unique_ptr<OutputFile> trace_;
    std::unique_ptr<Job> job_;
    Stop stop_;
    std::set<u64> stops_at_starts_;
};

}  // namespace waka::debug
