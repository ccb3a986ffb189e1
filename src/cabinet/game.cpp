#include "cabinet/game.hpp"

#include <algorithm>
#include <limits>

namespace waka::cabinet {
namespace {

constexpr board::Outputs kPictureAndSound{.picture = true, .sound = true};
constexpr u64 kNoFrame = std::numeric_limits<u64>::max();

u64 end_of_script(const replay::Launch& launch) {
    const replay::Script& script = launch.script;
    if (script.frames) return launch.machine.state().frame + *script.frames;
    return script.inputs.empty() ? 0 : script.inputs.back().frame + 1;
}

}  // namespace

Game::Game(replay::Launch launch, int high_score)
    : request_(std::move(launch.request)),
      set_(std::move(launch.set)),
      timeline_(launch.timeline(replay::Timeline::Snapshots::On)),
      high_score_(high_score),
      scripted_(end_of_script(launch) > 0),
      is_recording_(launch.script.frames.has_value()),
      script_end_(end_of_script(launch)) {
    timeline_.machine().set_outputs(kPictureAndSound);
    if (state().clock > 0) high_score_.start_at(state(), false);
    note_jump();
}

board::Switches Game::dsw() const {
    board::Switches dsw = state().dsw;
    if (future_is_stale_) return dsw;
    const auto& inputs = timeline_.inputs();
    const u64 next = replay::next_frame_start(state());
    for (const replay::Input& input : std::ranges::equal_range(inputs, next, {}, &replay::Input::frame)) {
        if (const auto* moved = std::get_if<replay::MoveDips>(&input.change)) dsw = moved->dsw;
    }
    return dsw;
}

void Game::note_jump() {
    timeline_.go_on_after_refusals();
    future_is_stale_ = !scripted_;
    high_score_.jumped_to(state());
    play_log_.jumped_to(state());
    if (!state().in_frame) lab_.observe(state(), timeline_.aims());
    next_sound_frame_ = kNoFrame;
}

void Game::take_over() {
    if (scripted_ && is_recording_) high_score_.disown(state());  // the debugger may have run it unseen
    if (scripted_ || future_is_stale_) timeline_.forget_future();
    scripted_ = future_is_stale_ = false;
}

void Game::advance(board::Buttons buttons, bool slowed) {
    if (future_is_stale_) take_over();
    // A script must see the RAM that it was made with, so it gets no high score but its own.
    const bool was_replaying = replaying();
    if (!was_replaying && !state().in_frame) {
        for (const replay::Poke& poke : high_score_.pokes_due(state())) timeline_.input(poke);
    }
    if (!scripted_) timeline_.hold(buttons);
    timeline_.run_frame();
    faults_.observe(timeline_.machine());
    high_score_.frame_ended(state(), !slowed && !(scripted_ && is_recording_), log());
    if (slowed) high_score_.disown(state());
    play_log_.frame_ended(state(), slowed || scripted_);
    lab_.observe(state(), timeline_.aims());
}

bool Game::rewind(u64 frames) {
    if (timeline_.now() == timeline_.earliest()) return false;
    go_to(state().frame - std::min(frames, state().frame));
    return true;
}

void Game::go_to(u64 frame) {
    timeline_.seek(replay::Moment::before_frame(frame));
    note_jump();
}

void Game::practise(int level) {
    take_over();
    timeline_.edit(replay::StartLevel{level});
}

void Game::act(const replay::Change& change) {
    take_over();
    timeline_.input(change);
}

void Game::set_cheats(const replay::SetCheats& cheats) {
    take_over();
    timeline_.edit(cheats);
}

void Game::arrange(const ghosts::Arrangement& arrangement) {
    if (state().in_frame) advance(state().buttons);  // as the debugger may leave it
    timeline_.arrange(arrangement, "Sandbox");
    take_over();
    lab_.observe(state(), timeline_.aims());
}

bool Game::seek_to(const board::State& target) {
    // A debugger's changes can make a run impossible to record. Loading a state is the way out of that.
    const replay::Moment start = timeline_.now(), moment = replay::Moment::of(target);
    const auto chooses_level = [](const replay::Edit& edit) {
        return !edit.moment.in_frame && std::holds_alternative<replay::StartLevel>(edit.change);
    };
    if (moment.frame > timeline_.furthest_frame() || !std::ranges::all_of(timeline_.edits(), chooses_level))
        return false;
    timeline_.seek(moment);
    if (state() != target) {
        timeline_.seek(start);
        return false;
    }
    scripted_ = false;
    note_jump();
    return true;
}

void Game::restart_at(const replay::SavedState& origin) {
    adopt(timeline_.restarted_at(origin.state, origin.lead_in));
}

Replaying Game::replay_of(const replay::Script& recording,
                          const std::optional<replay::SavedState>& origin) const {
    const board::State power_on{.timing = recording.timing.value_or(state().timing),
                                .dsw = recording.dsw.value_or(set_.default_dsw)};
    replay::Timeline timeline(machine_at(origin ? origin->state : power_on), recording.inputs,
                              replay::Timeline::Snapshots::On, origin ? origin->lead_in : std::nullopt);
    timeline.go_on_after_refusals();
    const u64 end = timeline.state().frame + recording.frames.value_or(0);
    return {std::move(timeline), end};
}

void Game::resume(Replaying recording) {
    recording.timeline.seek(replay::Moment::before_frame(recording.end));
    std::vector<replay::Change> latest;
    for (const replay::Input& input :
         std::ranges::equal_range(recording.timeline.inputs(), recording.end, {}, &replay::Input::frame))
        latest.push_back(input.change);
    recording.timeline.forget_future();
    recording.timeline.edit(latest);
    adopt(std::move(recording.timeline));
}

void Game::adopt(replay::Timeline timeline) {
    timeline_ = std::move(timeline);
    play_log_ = {};
    scripted_ = false;
    high_score_.start_at(state(), false);
    note_jump();
}

Game::Progress Game::progress() {
    if (keeps_high_score(state())) {
        shows_progress_ = true;
        return is_in_game(state()) ? Progress::InGame : Progress::BetweenGames;
    }
    return shows_progress() ? Progress::Starting : Progress::InGame;
}

bool Game::shows_progress() {
    if (!shows_progress_) shows_progress_ = keeps_high_score(state()) || frames_until_booted() > 0;
    return *shows_progress_;
}

int Game::frames_until_booted() const {
    board::Machine scout = timeline_.machine();
    scout.set_outputs({});
    for (int frames = 0; frames < replay::Alterations::kLongestSelfTest; ++frames, scout.run_frame()) {
        if (keeps_high_score(scout.state())) return frames;
    }
    return 0;
}

bool Game::take_sound_break() { return std::exchange(next_sound_frame_, state().frame + 1) != state().frame; }

board::Machine Game::machine_at(const board::State& state) const {
    board::Machine machine = timeline_.power_on();
    machine.set_every_cycle(timeline_.machine().every_cycle());
    machine.restore(state);
    machine.set_outputs(kPictureAndSound);
    return machine;
}

board::Picture Game::picture_of(const board::State& state) const { return machine_at(state).picture(); }

}  // namespace waka::cabinet
