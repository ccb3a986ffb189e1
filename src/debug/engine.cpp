#include "debug/engine.hpp"

#include <algorithm>
#include "base/error.hpp"
#include "debug/forward.hpp"
#include "expr/c/program.hpp"
#include "expr/routine_ends.hpp"
#include "expr/symbol_file.hpp"
#include "host/log.hpp"
#include "lab/half_frames.hpp"
#include "roms/patches/editing.hpp"

namespace waka::debug {

Engine::Engine(replay::Timeline& timeline, Setup setup)
    : setup_(std::move(setup)),
      history_(timeline, faults()),
      notebook_(setup_.notes),
      script_(timeline.inputs()) {
    adopt_with_automatic(read_symbol_files());
    attach();
}

Engine::~Engine() {
    try {
        end_trace();
    } catch (const UserError& error) {
        log::error("{}", error.what());
    }
}

void Engine::attach() {
    history_.timeline().go_on_after_refusals();
    job_.reset();
    stop_.reset();
    stops_at_starts_.clear();
    inspector_.forget_from(0);
    history_.watch_from_here();
    history_.go_to(history_.position());
}

std::optional<JobResult> Engine::advance(std::chrono::microseconds budget) {
    if (!busy()) return std::nullopt;
    if (playing()) inspector_.forget_from(history_.position().frame + 1);  // a player may have taken over
    const auto deadline = std::chrono::steady_clock::now() + budget;
    try {
        do {
            if (std::optional<JobResult> result = job_->advance()) return end_job(std::move(*result));
        } while (std::chrono::steady_clock::now() < deadline);
        return std::nullopt;
    } catch (const UserError& error) {  // a file could not be written
        if (!playing()) return end_job(Failure{error.what()});
        trace_.reset();
        return end_job(Stop{.reason = StopReason::TraceFailed, .error = error.what()});
    }
}

std::optional<JobResult> Engine::interrupt() {
    if (!busy()) return std::nullopt;
    return end_job(job_->interrupt());
}

JobResult Engine::end_job(JobResult result) {
    job_.reset();
    if (const auto* stop = std::get_if<Stop>(&result)) stop_here(*stop);
    return result;
}

const Stop& Engine::stop_here(Stop stop) {
    const replay::Moment now = history_.position();
    const bool is_at_start = now.in_frame && now.clock == history_.last_frame_end().clock;
    if (is_at_start) stops_at_starts_.insert(now.frame);
    if (!now.in_frame) stops_at_starts_.erase(now.frame);
    return stop_.emplace(std::move(stop));
}

void Engine::seek(u64 frame) {
    job_.reset();
    history_.rewind(std::min(frame + 1, history_.last_frame()));
    stop_ = Stop{StopReason::EndOfFrame};
}

void Engine::edit(std::span<const replay::Change> changes) {
    history_.edit(changes);
    inspector_.forget_from(history_.position().frame + 1);
}

void Engine::arrange(const ghosts::Arrangement& arrangement, std::string_view place) {
    history_.arrange(arrangement, place);
    inspector_.forget_from(history_.position().frame + 1);
}

const Stop& Engine::reset() {
    job_.reset();
    edit(replay::Reset{});
    history_.begin_frame();
    return stop_here({StopReason::Reset});
}

void Engine::hold(board::Buttons buttons) {
    history_.timeline().hold(buttons);
    inspector_.forget_from(history_.position().frame + 1);
}

board::Picture Engine::picture() {
    board::Machine& drawer = history_.timeline().machine();
    const board::Outputs outputs = drawer.outputs();
    if (outputs.picture) return drawer.picture();
    drawer.set_outputs({.picture = true, .sound = outputs.sound});
    { const History::Detour redraw(history_); }
    const board::Picture picture = drawer.picture();
    drawer.set_outputs(outputs);
    return picture;
}

ghosts::Overlay Engine::overlay() {
    ghosts::Overlay overlay = overlay_maker_.make(history_.timeline(), history_.lab());
    if (const std::optional<ghosts::HalfFrame> half = half_frame_here()) overlay.magnified = half;
    return overlay;
}

std::optional<ghosts::HalfFrame> Engine::half_frame_here() {
    if (busy() || !stop_ || stop_->reason != StopReason::HalfFrame) return std::nullopt;
    return lab::recent_half_frames(history_.timeline()).watch.last();
}

std::vector<std::string> Engine::take_warnings() {
    std::vector<std::string> warnings = faults().take_warnings();
    for (std::string& refusal : history_.timeline().take_refusals()) warnings.push_back(std::move(refusal));
    for (std::string& warning : std::exchange(warnings_, {})) warnings.push_back(std::move(warning));
    return warnings;
}

roms::RomSet Engine::edited_set() const {
    board::RomImage image = alterations().image();
    roms::mend_sums(setup_.set, image);
    return roms::with_image(setup_.set, image);
}

std::vector<BreakpointChange> Engine::change_notes(const std::function<void(Notes&)>& edit) {
    const auto labels = notes().labels;
    try {
        notebook_.change(edit);
    } catch (const UserError& error) {
        warnings_.push_back(fmt::format("the notes are not saved: {}", error.what()));
    }
    return labels == notes().labels ? std::vector<BreakpointChange>() : adopt(file_symbols_);
}

bool Engine::run_actions(const Breakpoint& breakpoint, bool may_edit, Stop& stop) {
    for (const std::string& action : breakpoint.actions) {
        const ActionResult result = run_action(*this, breakpoint, action, may_edit);
        output_ += result.text;
        if (result.error.empty()) continue;
        stop.error = result.error;
        stop.failed_assertion = result.failed_assertion;
        return false;
    }
    return true;
}

std::vector<BreakpointChange> Engine::add_symbols(const Path& file) {
    expr::Symbols symbols = file_symbols_;
    symbols.merge(expr::load_symbols(file));
    setup_.symbol_files.push_back(file);
    return adopt(std::move(symbols));
}

void Engine::add_source_folder(const Path& folder) {
    source_folders_.insert(source_folders_.begin(), folder);
    look_for_sources();
}

void Engine::look_for_sources() {
    source_files_.look_in(source_folders_);
    if (symbols_.program()) symbols_.program()->look_for_sources_in(source_folders_);
}

expr::Symbols Engine::read_symbol_files() const {
    expr::Symbols symbols;
    for (const Path& file : setup_.symbol_files) symbols.merge(expr::load_symbols(file));
    return symbols;
}

std::vector<BreakpointChange> Engine::adopt_with_automatic(const expr::Symbols& from_files) {
    expr::Symbols symbols = expr::automatic_symbols(setup_.set);
    symbols.merge(from_files);
    return adopt(std::move(symbols));
}

std::vector<BreakpointChange> Engine::reload(Place place, const Path& roms) {
    if (!setup_.reload)
        throw UserError("reload", "these ROMs did not come from files", "Use `waka debug ROMS`.");
    const expr::Symbols from_files = read_symbol_files();
    const replay::Timeline old = history_.timeline();
    const bool was_edited = std::ranges::any_of(old.edits(), [](const replay::Edit& edit) {
        return std::holds_alternative<replay::WriteRom>(edit.change);
    });
    const bool is_before_edits = alterations().image() == setup_.set.image;
    setup_.set = setup_.reload(roms);
    if (was_edited && (is_before_edits || old.alterations().image() != setup_.set.image))
        warnings_.emplace_back(
            "the ROMs are as their files have them, without the edits that were made here");
    std::vector<replay::Input> script = history_.timeline().inputs();
    if (place == Place::Same) keep_place(old);
    script_ = std::move(script);
    faults() = {};
    study_ = {};
    attach();
    watch_files(file_watch_.has_value());
    start(return_to_frame(*this, place == Place::Same ? old.now() : history_.first()));
    return adopt_with_automatic(from_files);
}

/// What was played goes before the script, unless that has changed.
void Engine::keep_place(const replay::Timeline& old) {
    replay::Timeline& fresh = history_.timeline();
    const bool has_new_script = !setup_.input.empty() && fresh.inputs() != script_;
    fresh = old.rerun_on(fresh.power_on().shared_roms(), has_new_script ? fresh.inputs() : old.inputs());
}

const Stop& Engine::restore(const replay::SavedState& state) {
    replay::Timeline& timeline = history_.timeline();
    if (setup_.restart) {
        setup_.restart(state);
    } else {
        timeline = timeline.restarted_at(state.state, state.lead_in);
    }
    study_ = {};
    attach();
    return stop_here({StopReason::Restored});
}

void Engine::watch_files(bool on) {
    std::vector<Path> files = setup_.set.files;
    files.insert(files.end(), setup_.symbol_files.begin(), setup_.symbol_files.end());
    for (const roms::Patch& patch : setup_.set.patches) files.emplace_back(patch.name);
    files.push_back(setup_.input);
    file_watch_ = on ? std::optional(FileWatch(std::move(files))) : std::nullopt;
}

std::vector<BreakpointChange> Engine::adopt(expr::Symbols from_files) {
    symbols_ = file_symbols_ = std::move(from_files);
    ++symbols_revision_;
    notes().add_labels_to(symbols_);
    expr::find_routine_ends(symbols_, setup_.set);
    source_files_ = expr::SourceFiles(setup_.symbol_files);
    if (!source_folders_.empty()) look_for_sources();
    std::vector<BreakpointChange> changes;
    for (const Breakpoint& each : breakpoints_.all()) {
        Breakpoint& breakpoint = *breakpoints_.edit(each.number);
        const u16 was = breakpoint.first;
        try {
            breakpoint.rebind(symbols_, context());
            if (breakpoint.first != was) changes.push_back({BreakpointChange::Kind::Moved, breakpoint});
        } catch (const UserError&) {
            breakpoint.enabled = false;
            changes.push_back({BreakpointChange::Kind::Disabled, breakpoint});
        }
    }
    return changes;
}

void Engine::start_trace(const Path& file) {
    end_trace();
    trace_ = std::make_unique<OutputFile>(file);
}

void Engine::end_trace() {
    if (const std::unique_ptr<OutputFile> file = std::move(trace_)) file->commit();
}

}  // namespace waka::debug
