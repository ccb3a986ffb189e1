#include <fmt/format.h>

#include <algorithm>

#include "cabinet/cabinet.hpp"
#include "lab/half_frames.hpp"
#include "replay/opening.hpp"
#include "replay/recording.hpp"

namespace waka::cabinet {
namespace {

/// Those of the frame that has just ended.
std::vector<ghosts::HalfFrame> halves_of_frame(Game& game) {
    std::vector<ghosts::HalfFrame> halves = lab::recent_half_frames(game.timeline()).all;
    std::erase_if(halves,
                  [&](const ghosts::HalfFrame& half) { return half.frame != game.state().shown_frame(); });
    return halves;
}

}  // namespace

void Cabinet::toggle_overlay() {
    bench_.turn_overlay(!bench_.overlay_is_on());
    notices_.show(bench_.overlay_is_on() ? "Ghost overlay on. Drag an actor to move it, and click to turn it"
                                         : "Ghost overlay off",
                  "ghosts");
}

void Cabinet::show_next_ghost() {
    bench_.turn_overlay(true);
    bench_.style().step_ghost(1);
    const std::optional<ghosts::Ghost> only = bench_.style().only;
    notices_.show(only ? fmt::format("{} alone", title_of(*only)) : "All four ghosts", "ghosts");
}

void Cabinet::step_half_frame(int by) {
    if (!game_->lab().watcher().in_play())
        return notices_.show("No maze is in play, so there are no half-frames");
    paused_ = true;
    bench_.turn_overlay(true);
    std::vector<ghosts::HalfFrame> halves = halves_of_frame(*game_);
    if (const ghosts::HalfFrame* shown = bench_.magnified(*game_)) {
        const auto next = std::ranges::find(halves, shown->half + by, &ghosts::HalfFrame::half);
        if (next != halves.end()) return bench_.magnify(*game_, *next);
    } else if (!halves.empty()) {
        return bench_.magnify(*game_, halves.back());
    }
    for (u64 frame = 0; frame < lab::kMostFramesBetweenChecks; ++frame) {
        if (by > 0 && ghosts::dying(game_->lab().watcher().ram())) break;
        by > 0 ? advance(1) : rewind();
        halves = halves_of_frame(*game_);
        if (!halves.empty()) return bench_.magnify(*game_, by > 0 ? halves.front() : halves.back());
    }
    notices_.show("No collision check runs here", "ghosts");
}

bool Cabinet::arrange(const ghosts::Arrangement& arrangement) {
    try {
        game_->arrange(arrangement);
    } catch (const UserError& refusal) {
        notices_.show(refusal.what(), "sandbox");
        return false;
    }
    played_ = true;
    bench_.note_arrangement(*game_);
    notices_.show(ghosts::format_arrangement(arrangement), "sandbox");
    return true;
}

void Cabinet::toggle_still(ghosts::Actor actor) {
    arrange(is_still(game_->state().dump_ram(), actor) ? ghosts::Arrangement(ghosts::Free{actor})
                                                       : ghosts::Still{actor});
}

void Cabinet::set_presence(ghosts::Actor actor, Presence wanted) {
    for (const ghosts::Arrangement& change : changes_for(game_->state().dump_ram(), actor, wanted)) {
        if (!arrange(change)) return;
    }
}

bool Cabinet::open_scene(const Scene& scene) {
    return notices_.attempt([&] {
        replay::Timeline opening(power_on(), {}, replay::Timeline::Snapshots::Off);
        if (!replay::start_game(opening, scene.level)) {
            throw UserError("Sandbox", "coins and the start button lead to no maze with Pac-Man's RAM layout",
                            "Choose another game.");
        }
        Game run({game_->request(), game_->set(), power_on(), replay::recording_of(opening, game_->set())},
                 game_->high_score());
        run.timeline().seek(opening.now());
        run.note_jump();
        run.take_over();
        for (const ghosts::Arrangement& arrangement : scene.arrangements) run.arrange(arrangement);
        begin_lab_run(std::move(run));
        played_ = paused_ = true;
        bench_.turn_overlay(true);
        bench_.note_arrangement(*game_);
    });
}

std::optional<ghosts::Actor> Cabinet::actor_under(PicturePoint point) const {
    return bench_.overlay_is_on() && !bench_.map ? actor_at(game_->state().dump_ram(), point) : std::nullopt;
}

bool Cabinet::grab(PicturePoint point) {
    const std::optional<ghosts::Actor> actor = actor_under(point);
    if (actor) bench_.dragging.emplace(game_->state().dump_ram(), *actor, point);
    return actor.has_value();
}

void Cabinet::drag(PicturePoint point) {
    if (bench_.dragging) bench_.dragging->move_to(point);
}

void Cabinet::drop() {
    if (const auto dragged = std::exchange(bench_.dragging, std::nullopt)) arrange(dragged->outcome());
}

bool Cabinet::show_map(MapShow::Kind kind, ghosts::Ghost ghost) {
    return notices_.attempt([&] { bench_.map = MapShow(game_->timeline().machine(), kind, ghost); });
}

board::Machine Cabinet::power_on() {
    return {game_->timeline().power_on().shared_roms(), game_->state().timing, game_->dsw()};
}

bool Cabinet::open_lesson(const lab::Topic& topic) {
    try {
        open_lesson(lab::make_lesson(topic, power_on(), game_->set()));
        return true;
    } catch (const lab::CannotShow& reason) {
        notices_.show(reason.what(), "lesson");
        return false;
    }
}

void Cabinet::begin_lab_run(Game run) {
    if (played_) keep_earlier_recording();
    // Not one lesson for another, or a few of them would push the player's own game out.
    if (bench_.lesson() == nullptr && game_->state().frame > 0) keep_for_undo(*game_);
    leave_run();
    *game_ = std::move(run);
    release_all();
    adopt_switches();
    paused_ = booting_ = false;
}

void Cabinet::open_lesson(lab::Lesson lesson) {
    replay::Launch launched{game_->request(), game_->set(), power_on(), lesson.recording};
    launched.machine.set_dsw(*lesson.recording.dsw);
    begin_lab_run(Game(std::move(launched), game_->high_score()));
    bench_.begin_lesson(std::move(lesson));
    advance(bench_.lesson()->frames_due(0));
    notices_.dismiss("replay");
}

std::string Cabinet::caption_hints() const {
    std::string hints;
    const auto add = [&](Action action, std::string_view what) {
        const std::string key = settings_.bindings.key_label(action);
        if (!key.empty()) hints += fmt::format("{}: {}\n", key, what);
    };
    if (!bench_.map) {
        if (game_->scripted()) hints = "The stick, or dragging an actor: take over\n";
        add(Action::Pause, "pause");
        add(Action::FastForward, "go on sooner");
        add(Action::Rewind, "rewind");
    }
    add(Action::Menu, bench_.map ? "other maps" : "other lessons");
    add(Action::Quit, "close");
    return hints;
}

void Cabinet::close_caption() {
    const bool ends_lesson = !bench_.map && bench_.lesson() != nullptr;
    if (ends_lesson) take_over();
    bench_.close();
}

void Cabinet::take_over() {
    const bool was_in_lesson = bench_.lesson() != nullptr && game_->scripted();
    if (game_->replaying() && !was_in_lesson) notices_.show("You have taken over", "replay");
    game_->take_over();
    const ghosts::RamDump ram = game_->state().dump_ram();
    if (was_in_lesson && ghosts::in_play(ram) && !ghosts::dying(ram) && is_still(ram, ghosts::Actor::Pacman))
        arrange(ghosts::Free{ghosts::Actor::Pacman});
    if (was_in_lesson) notices_.dismiss("sandbox");  // the player did not ask for that line
}

}  // namespace waka::cabinet
