#include <fmt/format.h>

#include <algorithm>

#include "cabinet/cabinet.hpp"
#include "cabinet/unfinished.hpp"
#include "host/output_guard.hpp"
#include "host/threads.hpp"

namespace waka::cabinet {
namespace {

/// Nothing if a debugger has made a change that no script can hold.
std::optional<replay::Recording> try_to_record(Game& game) {
    try {
        return replay::Recording::of(game.timeline(), game.set());
    } catch (const UserError&) {
        return std::nullopt;
    }
}

/// What has been arranged since the last frame's end. A recording stops short of it, and `Game::resume` takes
/// it up.
std::vector<replay::Input> latest_arrangements(Game& game) {
    std::vector<replay::Input> all;
    for (const replay::Edit& edit : game.timeline().edits()) {
        if (edit.moment == game.timeline().now() && std::holds_alternative<replay::Arrange>(edit.change))
            all.push_back({edit.moment.frame, edit.change});
    }
    return all;
}

replay::Recording present_alone(Game& game) {
    const replay::Timeline& whole = game.timeline();
    const replay::Timeline present(whole.machine(), {}, replay::Timeline::Snapshots::Off, whole.lead_in());
    return replay::Recording::of(present, game.set());
}

}  // namespace

void Cabinet::keep_safe() {
    report_video(false);
    if (--ticks_until_save_ > 0) return;
    if (saving_.valid() && saving_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    ticks_until_save_ = kTicksBetweenSaves;
    if (!is_kiosk()) save_high_score(OutputFile::Sync::No);
    if (std::exchange(last_saved_, game_->state()) == game_->state()) return;
    const Path& record = options_.record;
    start_saving(is_ordinary_output(record) && !OutputGuard::is_input(record) ? record : Path());
}

void Cabinet::save_now() {
    finish_saving();
    ticks_until_save_ = 0;
    keep_safe();
    finish_saving();
    save_settings();
}

/// The disk may take longer than a frame, so another thread waits for it.
void Cabinet::start_saving(const Path& record) {
    finish_saving();
    const bool is_players = played_ && storage_.data && !game_->scripted();
    const Game::Progress progress = is_players ? game_->progress() : Game::Progress::Starting;
    if (progress == Game::Progress::BetweenGames && !kept_run_.empty()) unfinished::finish(kept_run_);
    const bool in_game = progress == Game::Progress::InGame;
    if (in_game && kept_run_.empty() && !saving_failed_) {
        saving_failed_ = !notices_.attempt(
            [&] { kept_run_ = unfinished::begin(storage_.unfinished_folder(game_->set())); });
    }
    const Path kept = in_game ? kept_run_ : Path();
    if (kept.empty() && record.empty()) return;

    std::optional<replay::Recording> whole = try_to_record(*game_);
    const Path recorded = whole ? record : Path();
    const auto when = has_threads() ? std::launch::async : std::launch::deferred;
    saving_ = std::async(
        when, [recording = whole ? std::move(*whole) : present_alone(*game_), kept, recorded,
               counts = game_->counts(),
               latest = whole ? latest_arrangements(*game_) : std::vector<replay::Input>()]() mutable {
            const auto keep = [&] {
                recording.script.inputs.insert(recording.script.inputs.end(), latest.begin(), latest.end());
                if (!kept.empty()) unfinished::keep(kept, std::move(recording), counts);
            };
            try {
                if (!recorded.empty()) recording.write(recorded);
            } catch (const UserError&) {
                keep();
                throw;
            }
            keep();
        });
    if (!has_threads()) finish_saving();
}

void Cabinet::finish_saving() {
    try {
        if (saving_.valid()) saving_.get();
    } catch (const UserError& error) {
        if (!std::exchange(saving_failed_, true)) notices_.problem(error.what());
    }
}

void Cabinet::leave_run() {
    start_saving({});
    finish_saving();
    kept_run_.clear();
    bench_.close_all();
    sought_frame_.reset();
    played_ = offers_to_go_on_ = saving_failed_ = said_passed_over_ = false;
}

void Cabinet::keep_for_undo(Game run) {
    if (left_runs_.size() == kMostUndoneRuns) {
        // So that no number of presses pushes a long game out.
        const auto length = [](Game& each) { return each.state().frame - each.timeline().origin().frame; };
        left_runs_.erase(std::ranges::min_element(left_runs_, {}, length));
    }
    left_runs_.push_back(std::move(run));
}

void Cabinet::wait_for_player(std::string_view news) {
    adopt_switches();
    played_ = paused_ = true;
    booting_ = false;
    start_saving({});
    const std::string key = is_kiosk() ? "the stick" : settings_.bindings.key_label(Action::Pause);
    notices_.show(key.empty() ? std::string(news) : fmt::format("{}: {} plays on", news, key), "slot");
}

Replaying Cabinet::replay_of(const Path& path, const replay::Script& recording) const {
    if (recording.program_crc != game_->set().program_crc || !recording.frames)
        throw UserError(path.string(), "is not a recording of this program",
                        "Load the game that it was made on, or start a new game.");
    std::optional<replay::SavedState> origin;
    if (!recording.state.empty())
        origin = replay::read_state_for(path.parent_path() / recording.state, game_->set());
    return game_->replay_of(recording, origin);
}

Replaying& Cabinet::unfinished_run() {
    if (!unfinished_run_) unfinished_run_ = replay_of(*unfinished_, replay::read_script(*unfinished_));
    return *unfinished_run_;
}

double Cabinet::prepare_to_go_on(u64 frames) {
    if (!unfinished_ || !notices_.attempt([this] { unfinished_run(); })) {
        unfinished_.reset();
        return 1;
    }
    auto& [timeline, end] = *unfinished_run_;
    timeline.seek(replay::Moment::before_frame(std::min(timeline.state().frame + frames, end)));
    const u64 first = timeline.origin().frame, now = timeline.state().frame;
    return now >= end ? 1 : static_cast<double>(now - first) / static_cast<double>(end - first);
}

void Cabinet::go_on() {
    if (!unfinished_) return notices_.show("No game was left unfinished", "slot");
    notices_.attempt([&] {
        Replaying recording = std::move(unfinished_run());
        const bool counts = unfinished::counts(*unfinished_);

        if (played_) {
            keep_earlier_recording();
            keep_for_undo(*game_);
        }
        leave_run();
        game_->resume(std::move(recording));
        if (counts) game_->vouch();
        if (!game_->timeline().edits().empty()) bench_.note_arrangement(*game_);
        wait_for_player("Here is your last game");
    });
    unfinished_.reset();
    unfinished_run_.reset();
}

void Cabinet::undo_load() {
    // The debugger may have loaded another program since.
    std::erase_if(left_runs_,
                  [&](const Game& run) { return run.set().program_crc != game_->set().program_crc; });
    if (left_runs_.empty()) return notices_.show("There is no load to undo", "slot");
    if (played_) keep_earlier_recording();
    leave_run();
    left_runs_.back().set_high_score(game_->high_score());
    left_runs_.push_front(std::exchange(*game_, std::move(left_runs_.back())));
    left_runs_.pop_back();
    game_->note_jump();
    wait_for_player("The load is undone");
}

}  // namespace waka::cabinet
