#include <fmt/format.h>

#include <array>

#include "base/text.hpp"
#include "cabinet/cabinet.hpp"
#include "cabinet/clip.hpp"
#include "cabinet/played_states.hpp"
#include "cabinet/unfinished.hpp"
#include "cabinet/wording.hpp"
#include "host/free_names.hpp"
#include "host/log.hpp"
#include "host/output_guard.hpp"
#include "host/threads.hpp"
#include "media/png.hpp"
#include "replay/recording.hpp"
#include "replay/state_file.hpp"
#include "roms/patches/patch_files.hpp"

namespace waka::cabinet {
namespace {

constexpr int kOverlayShotScale = 3;

/// Anything that brings its own switches wins over those that the player once chose.
bool leaves_switches_open(const replay::LaunchOptions& options) {
    return !options.dsw && options.dips.empty() && options.input.empty() && options.state.empty();
}

}  // namespace

Cabinet::Cabinet(replay::Launch launched, PlayOptions options, Storage storage)
    : options_(std::move(options)), storage_(std::move(storage)) {
    // Better to hear of a wrong folder now than after an hour's play. Opening a pipe would use it up.
    const auto try_out = [](const Path& output, FileKind kind) {
        if (std::error_code error; !output.empty() && !std::filesystem::is_fifo(output, error))
            OutputFile{output, kind};
    };
    check_apart(
        std::vector<NamedOutput>{{"--record", options_.record}, {"--save-state", options_.save_state}});
    try_out(options_.save_state, FileKind::State);
    if (std::error_code error; std::filesystem::equivalent(options_.record, options_.launch.input, error))
        keep_old_recording();
    try_out(options_.record, FileKind::Script);
    if (storage_.config) {
        ParsedSettings parsed = read_settings(storage_.settings_file());
        settings_ = saved_settings_ = std::move(parsed.settings);
        for (std::string& mistake : parsed.mistakes) notices_.problem(std::move(mistake));
    }
    start(std::move(launched), leaves_switches_open(options_.launch));
    if (!options_.against.empty()) adopt_pattern(options_.against, options_.launch.level);
    remember_this_game();
}

void Cabinet::start(replay::Launch launched, bool with_saved_switches) {
    const auto saved = settings_.switches.find(launched.set.name);
    if (with_saved_switches && saved != settings_.switches.end()) launched.machine.set_dsw(saved->second);
    saved_score_ = 0;
    if (storage_.data)
        notices_.attempt([&] { saved_score_ = read_score_file(storage_.score_file(launched.set)); });
    for (const auto* lines : {&launched.set.notes, &launched.set.warnings, &launched.warnings}) {
        for (const std::string& line : *lines) notices_.show(line);
    }

    cheats_ = std::move(launched.cheats);
    game_ = std::make_unique<Game>(std::move(launched), saved_score_);
    coach_ = Coach(game_->set(), storage_, notices_);
    left_runs_.clear();
    unfinished_run_.reset();
    unfinished_ = storage_.data ? unfinished::latest(storage_.unfinished_folder(game_->set())) : std::nullopt;
    offers_to_go_on_ = game_->state().clock == 0 && !game_->scripted();
    if (unfinished_)
        log::info("a game was left unfinished, and the menu can go on with it: {}",
                  short_name_of(*unfinished_));
    vouch_for_state();
    release_all();
    adopt_switches();
    paused_ = paid_ = false;
    booting_ = true;

    greet();
}

bool Cabinet::load_game(const std::string& roms, const std::string& set) {
    return change_game({.roms = roms.empty() ? set : roms, .set = roms.empty() ? "" : set});
}

bool Cabinet::open_file(const Path& path) {
    const std::string extension = lower_case(path.extension().string());
    if (extension == ".state") return load_state(path);
    if (extension == ".ips" || extension == ".bps") return load_patch(path);
    if (extension == ".ini" || extension == ".cht" || extension == ".xml") return load_cheats(path);
    if (extension != ".input") return load_game(path.string(), "");
    // A script is for the game in the window, unless it is a recording of another.
    replay::Script script;
    if (!notices_.attempt([&] { script = replay::read_script(path); })) return false;
    if (script == replay::Script{}) {
        notices_.problem(path.filename().string() + " holds no inputs, so the game goes on.");
        return false;
    }
    if (!script.set.empty() && script.set != game_->set().name) return change_game({.input = path});
    return change_game({.roms = game_->request().roms, .set = game_->request().set, .input = path});
}

bool Cabinet::load_cheats(const Path& path) {
    return notices_.attempt([&] {
        replay::add_cheats(cheats_, replay::read_cheats(path));
        notices_.show(fmt::format("The cheats of {} can now be turned on", path.filename().string()), "file");
    });
}

/// A hack of several chips comes a file at a time, so each adds to those before it.
bool Cabinet::load_patch(const Path& path) {
    std::vector<roms::Patch> patches = game_->set().patches;
    if (!notices_.attempt([&] { patches.push_back(roms::read_patches({&path, 1}).at(0)); })) return false;
    if (patches.size() > roms::kMaxPatches) {
        notices_.problem(fmt::format(
            "The game has {} patches already. Choose it again to start without them.", roms::kMaxPatches));
        return false;
    }
    return change_game({.roms = game_->request().roms, .set = game_->request().set}, std::move(patches));
}

bool Cabinet::change_game(const replay::LaunchOptions& options, std::vector<roms::Patch> patches) {
    replay::LaunchOptions whole = options;
    whole.folders = options_.launch.folders;
    whole.every_cycle = options_.launch.every_cycle;
    if (whole.input.empty()) whole.timing = options_.launch.timing;
    return notices_.attempt([&] {
        replay::Launch launched =
            patches.empty() ? replay::launch(whole) : replay::launch(whole, {.patches = std::move(patches)});
        if (before_changing_game_) before_changing_game_();
        save_high_score(OutputFile::Sync::Yes);
        finish_saving();
        write_outputs();
        leave_run();
        notices_.show(launched.set.title, "game");
        start(std::move(launched), leaves_switches_open(whole));
        remember_this_game();
    });
}

SlotSummary Cabinet::summary_of(int slot) const {
    try {
        const Path path = storage_.slot_file(game_->set(), slot);
        if (std::error_code error; !std::filesystem::exists(path, error)) return {slot, "Empty"};
        const board::State state = replay::read_state_for(path, game_->set()).state;
        const auto picture = std::make_shared<const board::Picture>(game_->picture_of(state));
        if (!is_in_game(state))
            return {slot,
                    keeps_high_score(state) ? "Between games" : length_text(state.frame) + " after power-on",
                    age_of(path), picture};
        const ghosts::RamDump ram = state.dump_ram();
        return {slot, fmt::format("Level {}, {} points", ghosts::level(ram), points_text(ghosts::score(ram))),
                fmt::format("{}, {}", count_text(ghosts::lives(ram), "life", "lives"), age_of(path)),
                picture};
    } catch (const UserError&) {
        return {slot, "Cannot be read"};
    }
}

std::vector<SlotSummary> Cabinet::slots() const {
    std::vector<SlotSummary> all;
    for (int slot = 1; slot <= kSlotCount; ++slot) all.push_back(summary_of(slot));
    return all;
}

void Cabinet::write_state(const Path& path) {
    replay::write_state(path, game_->timeline(), game_->set());
    if (storage_.data && is_in_game(game_->state()) && game_->counts())
        notices_.attempt(
            [&] { add_played_state(storage_.played_states_file(), game_->state(), game_->set()); });
}

void Cabinet::vouch_for_state() {
    if (storage_.data && is_played_state(storage_.played_states_file(), game_->state(), game_->set()))
        game_->vouch();
}

bool Cabinet::save_slot(int slot) {
    slot_ = slot;
    return notices_.attempt([&] {
        const Path path = storage_.slot_file(game_->set(), slot);
        make_folders(path.parent_path());
        write_state(path);
        notices_.show(fmt::format("Saved slot {}", slot), "slot");
    });
}

bool Cabinet::load_slot(int slot) {
    slot_ = slot;
    const Path path = storage_.data ? storage_.slot_file(game_->set(), slot) : Path();
    if (std::error_code error; !std::filesystem::exists(path, error)) {
        notices_.show(fmt::format("Slot {} is empty", slot), "slot");
        return false;
    }
    if (!load_state(path)) return false;
    const std::string key = settings_.bindings.key_label(Action::UndoLoad);
    notices_.show(fmt::format("Loaded slot {}. {} undoes that", slot, key.empty() ? "The menu" : key),
                  "slot");
    return true;
}

bool Cabinet::load_state(const Path& path) {
    return notices_.attempt([&] {
        const replay::SavedState loaded = replay::read_state_for(path, game_->set());
        keep_for_undo(*game_);
        leave_run();
        if (!game_->seek_to(loaded.state)) {
            keep_earlier_recording();
            game_->restart_at(loaded);
            vouch_for_state();
            board::Machine trial = game_->timeline().machine();
            if (const auto warning = replay::load_state(loaded, trial, short_name_of(path)))
                notices_.show(*warning);
        }
        adopt_switches();
    });
}

void Cabinet::keep_earlier_recording() {
    const Path& record = options_.record;
    if (record.empty() || game_->timeline().now() == game_->timeline().earliest()) return;
    notices_.attempt([&] {
        const Path path = is_ordinary_output(record)
                              ? free_name_beside(record, ".input")
                              : storage_.new_file("recordings", game_->set(), ".input");
        replay::write_recording(path, game_->timeline(), game_->set());
        const std::string news = "The recording starts again here. The earlier one is " + short_name_of(path);
        log::warn("{}", news);
        notices_.show(news, "file");
    });
}

void Cabinet::keep_old_recording() {
    if (!OutputGuard::is_input(options_.record)) return;
    const std::string news = replay::keep_old_script(options_.record);
    log::warn("{}", news);
    notices_.show(news, "file");
}

void Cabinet::save_settings() {
    if (settings_ == saved_settings_) return;
    notices_.attempt([&] {
        if (const auto kept = write_settings(storage_.settings_file(), saved_settings_, settings_))
            notices_.show("The settings are written afresh. Your old file is " + short_name_of(*kept));
        saved_settings_ = settings_;
    });
}

/// A cabinet is turned off at the wall, so each rise goes right to the disk. Another thread waits for that.
void Cabinet::keep_score_safe() {
    if (saving_score_.valid()) {
        if (saving_score_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        notices_.attempt([this] { saving_score_.get(); });
    }
    if (game_->high_score() <= saved_score_) return;
    saved_score_ = game_->high_score();
    notices_.attempt([this] {
        saving_score_ = std::async(std::launch::async, raise_score_file, storage_.score_file(game_->set()),
                                   saved_score_, OutputFile::Sync::Yes);
    });
}

void Cabinet::save_high_score(OutputFile::Sync sync) {
    if (saving_score_.valid()) notices_.attempt([this] { saving_score_.get(); });
    if (game_->high_score() <= saved_score_) return;
    saved_score_ = game_->high_score();
    notices_.attempt([&] { raise_score_file(storage_.score_file(game_->set()), saved_score_, sync); });
}

void Cabinet::reset_high_score() {
    notices_.attempt([&] {
        save_high_score(OutputFile::Sync::Yes);
        const Path path = storage_.data ? storage_.score_file(game_->set()) : Path();
        std::string news = "The high score is reset";
        if (std::error_code error; std::filesystem::exists(path, error)) {
            const Path kept = free_name_beside(path, ".old");
            std::filesystem::rename(path, kept, error);
            if (error)
                throw UserError(path.string(), "cannot be renamed: " + error.message(), "Delete it by hand.");
            news += ". The old one is " + short_name_of(kept);
        }
        saved_score_ = 0;
        game_->set_high_score(0);
        if (keeps_high_score(game_->state()) && !game_->replaying()) {
            for (const replay::Poke& poke : high_score_pokes(0)) game_->act(poke);
        }
        notices_.show(news, "file");
    });
}

void Cabinet::save_recording() {
    notices_.attempt([&] {
        const Path path = storage_.new_file("recordings", game_->set(), ".input");
        replay::write_recording(path, game_->timeline(), game_->set());
        notices_.show("Saved " + short_name_of(path), "file");
    });
}

void Cabinet::save_screenshot() {
    notices_.attempt([&] {
        const Path path = storage_.new_file("screenshots", game_->set(), ".png");
        const View shown = view();
        const int scale = shown.overlay != nullptr ? kOverlayShotScale : 1;
        // Not the picture that run-ahead shows early.
        const auto pixels =
            draw_frame(shown.overlay != nullptr ? shown.picture : game_->timeline().machine().picture(),
                       shown.overlay, scale);
        media::write_png(path, media::from_argb(pixels, board::Picture::kWidth * scale, shown.picture.turn));
        notices_.show("Saved " + short_name_of(path), "file");
    });
}

/// Encoding takes seconds, so another thread does it while the game goes on.
void Cabinet::save_video() {
    report_video(false);
    if (video_.valid()) return notices_.show("The last video is still being saved", "video");
    Clip clip{game_->timeline(), bench_.overlay_is_on() ? std::optional(bench_.style()) : std::nullopt,
              settings_.clip_seconds};
    if (clip.is_empty()) return notices_.show("There is nothing to save yet", "video");
    notices_.attempt([&] {
        const std::string ending = fmt::format(".{}", name_of(settings_.clip_format));
        const Path path = storage_.new_file("videos", game_->set(), ending);
        const auto when = has_threads() ? std::launch::async : std::launch::deferred;
        video_ = std::async(when, [copy = std::move(clip), path]() mutable {
            std::move(copy).write(path);
            return Path(path);
        });
        notices_.show(fmt::format("Saving the last {} seconds", settings_.clip_seconds), "video");
    });
}

void Cabinet::report_video(bool wait) {
    if (!video_.valid()) return;
    if (video_.wait_for(std::chrono::seconds(0)) == std::future_status::timeout) {
        if (!wait) return;
        log::info("waiting for the video to be saved");
    }
    notices_.attempt([&] { notices_.show("Saved " + short_name_of(video_.get()), "video"); });
}

void Cabinet::write_outputs() {
    const Path &state = options_.save_state, &record = options_.record;
    const auto write_record = [&] {
        if (record.empty()) return;
        keep_old_recording();  // it may have been dropped on the window since
        replay::write_recording(record, game_->timeline(), game_->set());
    };
    try {
        if (!state.empty()) write_state(state);
    } catch (const UserError&) {
        notices_.attempt(write_record);  // one's failure must not cost the other
        throw;
    }
    write_record();
    options_.record = options_.save_state = Path();
}

void Cabinet::finish() {
    save_high_score(OutputFile::Sync::Yes);
    save_settings();
    leave_run();
    write_outputs();
    report_video(true);
}

}  // namespace waka::cabinet
