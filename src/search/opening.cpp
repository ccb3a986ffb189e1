#include "search/opening.hpp"

#include <algorithm>

#include "replay/start_level.hpp"

namespace waka::search {
namespace {

constexpr int kMostFramesToStart = 120;

/// If the start button has just been pressed, runs on until the game has been moved to its level.
void wait_for_start_level(replay::Timeline& timeline) {
    const std::optional<int> level = timeline.alterations().start_level();
    if (!level) return;
    replay::Timeline trial = timeline;
    for (int frame = 0; frame < kMostFramesToStart; ++frame) {
        const bool is_due = !replay::level_pokes(trial.machine(), *level).empty();
        trial.run_frame();
        if (!is_due) continue;
        timeline = std::move(trial);
        return;
    }
}

}  // namespace

replay::Script default_opening() {
    using replay::Hold;
    return {.inputs = {{400, Hold{board::button::kCoin1}},
                       {405, Hold{0}},
                       {450, Hold{board::button::kStart1}},
                       {455, Hold{0}}}};
}

replay::Timeline play_opening(const replay::Launch& launch, bool watches_aims) {
    const replay::Script& script = launch.script;
    replay::Timeline timeline = launch.timeline(replay::Timeline::Snapshots::Off);
    if (watches_aims) timeline.watch_aims();
    u64 end = script.inputs.empty() ? 0 : script.inputs.back().frame + 1;
    if (script.frames) end = timeline.state().frame + *script.frames;
    // Expressions speak of a frame's end, so there has to be one.
    while (timeline.state().frame < std::max<u64>(end, 1) || timeline.state().in_frame) timeline.run_frame();
    // What runs on from here is a machine alone, so it must have its cheats and its level by then.
    while (timeline.alterations().has_waiting_cheats()) timeline.run_frame();
    wait_for_start_level(timeline);
    timeline.forget_future();
    return timeline;
}

Stage known_stage(const roms::RomSet& set, const board::Machine& machine) {
    // A hack may reword the heading by which `booted` knows the layout.
    const bool is_pacman = set.family != roms::Family::Unknown && set.family != roms::Family::Other;
    const bool has_layout = is_pacman || ghosts::booted(machine.state().dump_ram());
    return has_layout ? stage_of(machine) : Stage::StartUp;
}

std::optional<Route> wait_out_avoid(const Problem& problem) {
    Runner runner(problem);
    while (runner.verdict() == Verdict::Avoided) {
        if (runner.frames_run() == kMostWaitingFrames || runner.game_is_over()) return std::nullopt;
        runner.follow({}, runner.state().frame + 1);
    }
    return Route{.end = runner.state().frame};
}

void play_route(replay::Timeline& timeline, const Route& route) {
    auto next = route.moves.begin();
    while (timeline.state().frame < route.end) {
        if (next != route.moves.end() && next->frame == timeline.state().frame)
            timeline.hold((next++)->buttons);
        timeline.run_frame();
    }
}

}  // namespace waka::search
