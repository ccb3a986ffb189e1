#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cabinet/cabinet.hpp"
#include "cabinet/wording.hpp"
#include "replay/opening.hpp"
#include "replay/recording.hpp"

namespace waka::cabinet {
namespace {

/// Of READY: time to find the stick.
constexpr u64 kFramesToGetSet = 75;
/// Some tens of milliseconds' work.
constexpr u64 kFramesSoughtPerTick = 1000;

board::Buttons stick_in(const board::State& state) {
    using namespace board::button;
    const bool is_second = keeps_high_score(state) && ghosts::picture_is_turned(state.dump_ram());
    return state.buttons >> (is_second ? 8 : 0) & (kUp | kDown | kLeft | kRight);
}

}  // namespace

Coach& Cabinet::coach() {
    // The debugger may have loaded another program.
    if (coach_.program_crc() != game_->set().program_crc) coach_ = Coach(game_->set(), storage_, notices_);
    if (!game_->is_practice()) coach_.pattern.reset();
    return coach_;
}

Game Cabinet::practice_run(const PracticeSetup& setup, board::Timing timing) {
    const board::Machine board(power_on().shared_roms(), timing, setup.dsw.value_or(game_->dsw()));
    replay::Timeline opening(board, {{0, replay::StartLevel{setup.level}}}, replay::Timeline::Snapshots::Off);
    if (settings_.cocktail) opening.hold(board::button::kCocktail);
    opening.run_frame();
    if ((setup.level > 1 && !coach().takes_start_level(*game_)) ||
        !replay::start_game(opening, 1, setup.players)) {
        throw UserError(game_->set().title,
                        "does not start its games as Pac-Man does, so no level can be chosen",
                        "Save a state where you want to practise, and load that.");
    }
    replay::Launch launched{game_->request(), game_->set(), board,
                            replay::recording_of(opening, game_->set())};
    launched.level = setup.level;  // which no rewind undoes
    Game run(std::move(launched), game_->high_score());
    run.go_to(opening.state().frame - std::min(opening.state().frame - 1, kFramesToGetSet));
    run.take_over();
    return run;
}

void Cabinet::begin_practice(const PracticeSetup& setup, board::Timing timing) {
    begin_lab_run(practice_run(setup, timing));
    played_ = true;
    const std::string key = settings_.bindings.key_label(Action::RestartLevel);
    notices_.show(fmt::format("Level {}. {} restarts it", setup.level, key.empty() ? "The menu" : key),
                  "replay");
}

bool Cabinet::start_practice(const PracticeSetup& setup) {
    return notices_.attempt([&] { begin_practice(setup, game_->state().timing); });
}

void Cabinet::restart_level() {
    if (waits_at_full_maze(game_->state())) return notices_.show("The level is just starting", "replay");
    const std::optional<LevelResult> level = game_->play_log().latest_result();
    const ghosts::RamDump ram = game_->state().dump_ram();
    if (!level || level->started < game_->timeline().origin().frame + kFramesToGetSet) {
        // Its start was not seen, as after a loaded state, so a new game must do.
        const std::optional<int> chosen = game_->timeline().alterations().start_level();
        if (!is_in_game(game_->state()) && !chosen)
            return notices_.show("There is no level to restart", "replay");
        start_practice({is_in_game(game_->state()) ? ghosts::level(ram) : *chosen});
        return;
    }
    if (!game_->is_practice()) {
        keep_earlier_recording();
        keep_for_undo(*game_);
        leave_run();
        notices_.show("This is practice now. Ending it goes back to your game", "replay");
    }
    const int first_level = game_->timeline().alterations().start_level().value_or(1);
    game_->go_to(level->started - kFramesToGetSet);
    game_->is_practice() ? game_->take_over() : game_->practise(first_level);
    adopt_switches();
    played_ = true;
    paused_ = false;
}

void Cabinet::end_practice() {
    set_speed(kSpeedRange.most);
    if (!game_->is_practice()) return;
    const auto is_real = [&](const Game& run) {
        return !run.is_practice() && run.set().program_crc == game_->set().program_crc;
    };
    if (std::ranges::any_of(left_runs_, is_real)) {
        while (!is_real(left_runs_.back()))
            std::rotate(left_runs_.begin(), left_runs_.end() - 1, left_runs_.end());
        undo_load();
        paused_ = is_in_game(game_->state());
    } else {
        const auto saved = settings_.switches.find(game_->set().name);
        board::Machine board = power_on();
        board.set_dsw(saved != settings_.switches.end() ? saved->second : game_->set().default_dsw);
        begin_lab_run(Game({game_->request(), game_->set(), board}, game_->high_score()));
        booting_ = true;
    }
    notices_.show(paused_ ? "Practice is over. Here is your game, paused" : "Practice is over", "slot");
}

void Cabinet::adopt_pattern(replay::Timeline run, u64 end, std::string_view name, std::optional<int> level) {
    const board::State origin = run.origin();
    Pattern pattern(std::move(run), end);
    if (!pattern.first_level())
        throw UserError(name, "starts no level, so there is no pattern in it",
                        "Record a game from before a level's start.");
    begin_practice({.level = level.value_or(*pattern.first_level()), .dsw = origin.dsw}, origin.timing);
    coach().pattern = std::move(pattern);
}

void Cabinet::adopt_pattern(const Path& path, std::optional<int> level) {
    constexpr u64 kFramesAfterLastLine = 300;
    replay::Script script = replay::read_script(path);
    // A pattern may be written by hand, with no heading.
    if (!script.program_crc) script.program_crc = game_->set().program_crc;
    if (!script.frames)
        script.frames = script.inputs.empty() ? 0 : script.inputs.back().frame + kFramesAfterLastLine;
    Replaying run = replay_of(path, script);
    adopt_pattern(std::move(run.timeline), run.end, short_name_of(path), level);
}

bool Cabinet::play_against(const Path& recording) {
    return notices_.attempt([&] { adopt_pattern(recording); });
}

bool Cabinet::play_against_this_run() {
    return notices_.attempt([&] {
        adopt_pattern(game_->timeline(), game_->end_of_recording().value_or(game_->state().frame),
                      "This run");
    });
}

void Cabinet::seek(double share) {
    const std::optional<u64> end = game_->end_of_recording();
    if (!end) return;
    const u64 first = game_->timeline().origin().frame;
    sought_frame_ = first + std::llround(std::clamp(share, 0.0, 1.0) * static_cast<double>(*end - first));
    go_on_seeking();
}

void Cabinet::go_on_seeking() {
    const u64 wanted = *std::exchange(sought_frame_, std::nullopt);
    if (!game_->scripted() || wanted == game_->state().frame) return;
    const u64 reach = game_->timeline().furthest_frame() + kFramesSoughtPerTick;
    game_->go_to(std::min(wanted, reach));
    adopt_switches();
    if (wanted > reach) sought_frame_ = wanted;
}

Readout Cabinet::readout() {
    Readout shown;
    if (caption()) return shown;
    if (settings_.show_stick || coach().pattern) shown.stick = stick_in(game_->state());
    if (shows_times()) shown.times = coach().times_line(*game_);
    shown.pattern = coach().pattern_line(*game_);
    const u64 first = game_->timeline().origin().frame;
    if (const std::optional<u64> end = game_->end_of_recording(); end > first && !is_kiosk()) {
        const u64 length = *end - first,
                  played = std::min(sought_frame_.value_or(game_->state().frame) - first, length);
        shown.recording = {static_cast<double>(played) / static_cast<double>(length),
                           fmt::format("{} / {}", length_text(played), length_text(length))};
    }
    return shown;
}

}  // namespace waka::cabinet
