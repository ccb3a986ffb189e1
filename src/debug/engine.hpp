#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

#include "debug/breakpoints.hpp"
#include "debug/code/code_study.hpp"
#include "debug/editing/ram_search.hpp"
#include "debug/history.hpp"
#include "debug/job.hpp"
#include "debug/notes/notebook.hpp"
#include "debug/replay_inspector.hpp"
#include "expr/source_files.hpp"
#include "host/file_watch.hpp"
#include "host/files.hpp"
#include "lab/overlay_maker.hpp"
#include "replay/cheats/cheat.hpp"
#include "replay/state_file.hpp"
#include "roms/rom_set.hpp"

namespace waka::debug {

struct Setup {
    roms::RomSet set;
    std::vector<Path> symbol_files;

    /// For `reload`: loads the ROMs again, or else those that it is given, starts the timeline afresh on
    /// them, and returns the set. If it throws, it must have changed nothing.
    std::function<roms::RomSet(const Path&)> reload;
    /// That of a player on the same timeline, so that the two do not both warn. It must outlive the engine.
    replay::FaultWatch* faults = nullptr;
    /// Likewise those of a player, or of the command line.
    std::vector<replay::Cheat>* cheats = nullptr;
    /// Starts the timeline from a state, if a player must know of that.
    std::function<void(const replay::SavedState&)> restart;
    Path input;  // the script that `reload` reads again
    Path notes;
    bool has_watch_pane = false;  // so a stop need not print the watches
};

/// What came of one of a breakpoint's actions.
struct ActionResult {
    std::string text, error;
    bool failed_assertion = false;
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
    /// The timeline must outlive it. Throws a UserError if a symbol file or the notes are bad.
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
    void edit(std::span<const replay::Change> changes);
    void edit(const replay::Change& change) { edit({&change, 1}); }

    /// The same, but in mid-frame it waits for the next frame's start. Throws a UserError that blames
    /// `place`.
    void arrange(const ghosts::Arrangement& arrangement, std::string_view place);

    /// Resets the board as the watchdog does, and stops before its first instruction.
    const Stop& reset();

    /// From the next frame's start.
    void hold(board::Buttons buttons);

    [[nodiscard]] const board::Machine& machine() const { return history_.machine(); }
    [[nodiscard]] const roms::RomSet& set() const { return setup_.set; }
    /// With the edits to its ROMs, and its self-test's sums put right.
    [[nodiscard]] roms::RomSet edited_set() const;
    [[nodiscard]] const replay::Alterations& alterations() const { return history_.timeline().alterations(); }
    [[nodiscard]] const expr::Symbols& symbols() const { return symbols_; }
    /// Rises whenever they change.
    [[nodiscard]] u64 symbols_revision() const { return symbols_revision_; }
    [[nodiscard]] expr::Context context() const { return history_.context(); }
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }
    [[nodiscard]] History& history() { return history_; }
    [[nodiscard]] ReplayInspector& inspector() { return inspector_; }
    [[nodiscard]] expr::SourceFiles& source_files() { return source_files_; }
    /// It is looked in before any other.
    void add_source_folder(const Path& folder);

    [[nodiscard]] RamSearch& ram_search() { return ram_search_; }
    [[nodiscard]] std::vector<replay::Cheat>& cheats() {
        return setup_.cheats != nullptr ? *setup_.cheats : own_cheats_;
    }
    [[nodiscard]] const std::shared_ptr<const CodeMap>& code_map() { return study_.map(history_); }

    [[nodiscard]] const Notebook& notebook() const { return notebook_; }
    [[nodiscard]] const Notes& notes() const { return notebook_.notes(); }
    /// If the file cannot be written, that is a warning.
    std::vector<BreakpointChange> change_notes(const std::function<void(Notes&)>& edit);
    /// Where the last `asm` ended.
    std::optional<u16> assembled_until;
    /// Expressions to show at each stop.
    std::vector<std::string> watches;
    [[nodiscard]] bool has_watch_pane() const { return setup_.has_watch_pane; }
    /// Set once the notes' breakpoints and watches have been taken up, from when on they are kept there.
    struct KeptStops {
        std::vector<std::string> unusable;  // lines that this build has no meaning for
        u64 revision;                       // of the breakpoints
        std::vector<std::string> watches;
    };
    std::optional<KeptStops> kept_stops;

    /// The actions are words of the prompt, so it is for that to run them.
    ActionResult (*run_action)(Engine&, const Breakpoint&, const std::string& action,
                               bool may_edit) = nullptr;
    /// False if one fails, which `stop` is then told of.
    bool run_actions(const Breakpoint& breakpoint, bool may_edit, Stop& stop);
    /// What they have printed since the last call.
    [[nodiscard]] std::string take_output() { return std::exchange(output_, {}); }

    /// Of faults that the running program has shown since the last call, and of refused script lines.
    [[nodiscard]] std::vector<std::string> take_warnings();

    /// This moment's picture, even if the machine has not been drawing.
    board::Picture picture();

    /// What the ghost lab draws over it. Stopped on a half-frame, that is magnified.
    ghosts::Overlay overlay();
    [[nodiscard]] ghosts::OverlayStyle& overlay_style() { return overlay_maker_.style; }

    /// The collision checks that the machine has just stopped on.
    std::optional<ghosts::HalfFrame> half_frame_here();

    /// Each throws a UserError and then changes nothing.
    std::vector<BreakpointChange> add_symbols(const Path& file);
    enum class Place : bool { Start, Same };
    /// Takes up the ROMs, or those others, and the symbols anew. It starts the job that goes to that place.
    std::vector<BreakpointChange> reload(Place place, const Path& roms = {});
    /// Starts a new run from a state, which may be another program's.
    const Stop& restore(const replay::SavedState& state);

    void watch_files(bool on);
    /// While they are watched: whether it is time to `reload`. `FileWatch` explains `settled`.
    bool files_have_changed(bool settled) { return file_watch_ && file_watch_->has_changed(settled); }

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
    [[nodiscard]] expr::Symbols read_symbol_files() const;
    std::vector<BreakpointChange> adopt_with_automatic(const expr::Symbols& from_files);
    std::vector<BreakpointChange> adopt(expr::Symbols from_files);
    void look_for_sources();
    void keep_place(const replay::Timeline& old);

    Setup setup_;
    replay::FaultWatch own_faults_;
    History history_;
    ReplayInspector inspector_{history_};
    Notebook notebook_;
    expr::Symbols file_symbols_, symbols_;  // without the notes' labels, and with them
    std::vector<replay::Input> script_;     // as it was last read
    u64 symbols_revision_ = 0;
    std::vector<replay::Cheat> own_cheats_;
    RamSearch ram_search_;
    CodeStudy study_;
    std::optional<FileWatch> file_watch_;
    std::string output_;
    std::vector<std::string> warnings_;
    std::vector<Path> source_folders_;
    expr::SourceFiles source_files_;
    Breakpoints breakpoints_;
    lab::OverlayMaker overlay_maker_;
    std::unique_ptr<OutputFile> trace_;
    std::unique_ptr<Job> job_;
    std::optional<Stop> stop_;
    std::set<u64> stops_at_starts_;
};

}  // namespace waka::debug
