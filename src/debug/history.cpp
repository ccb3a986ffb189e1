#include "debug/history.hpp"

#include <algorithm>

namespace waka::debug {
namespace {

using replay::Moment;

Moment frames_before(u64 frame, u64 count) { return Moment::before_frame(frame - std::min(frame, count)); }

}  // namespace

History::Start History::begin_frame() {
    const z80::Registers before = state().cpu;
    if (timeline_.begin_frame()) return Start::Watchdog;
    return state().cpu == before ? Start::Plain : Start::Jumped;
}

void History::finish_frame() {
    timeline_.run_frame();
    note_frame_end();
}

void History::rewind(u64 frame) {
    // A pass-through is seen by comparing two frames, so the one before is replayed too.
    timeline_.seek(frames_before(frame, 1));
    observed_ = {.lab_is_complete = position() == first(), .frame_end = state()};
    // Of a timeline that starts in mid-frame, that moment is the nearest thing to the last frame's end.
    if (state().frame > 0) observed_.lab.observe(state().frame - 1, state().dump_ram(), timeline_.aims());
    while (state().frame < frame) finish_frame();
}

void History::go_to(Moment moment) {
    rewind(moment.frame);
    if (moment.in_frame) timeline_.begin_frame();
    while (timeline_.now() < moment) step();
}

void History::edit(std::span<const replay::Change> changes) {
    timeline_.edit(changes);
    note_edit();
}

void History::arrange(const ghosts::Arrangement& arrangement, std::string_view place) {
    timeline_.arrange(arrangement, place);
    note_edit();
}

void History::note_edit() {
    watch_from_here();
    if (!state().in_frame && state().frame > 0) note_frame_end();
}

const ghosts::Lab& History::lab() {
    if (observed_.lab_is_complete) return observed_.lab;
    ghosts::Lab lab;
    {
        const Detour detour(*this);
        rewind(frames_before(detour.home().frame, ghosts::kLabMemory).frame);
        while (state().frame < detour.home().frame) finish_frame();
        lab = observed_.lab;
    }
    observed_.lab_is_complete = true;
    return observed_.lab = lab;
}

bool History::has_edits_ahead() const {
    const auto& edits = timeline_.edits();
    const auto next = std::ranges::upper_bound(edits, timeline_.now(), {}, &replay::Edit::moment);
    return next != edits.end() && next->moment.frame == state().frame;
}

bool History::was_edited_here() const {
    return std::ranges::binary_search(timeline_.edits(), timeline_.now(), {}, &replay::Edit::moment);
}

bool History::was_reset_here() const {
    if (state().cpu.pc != 0) return false;
    const auto here = std::ranges::equal_range(timeline_.edits(), timeline_.now(), {}, &replay::Edit::moment);
    return std::ranges::any_of(
        here, [](const replay::Edit& edit) { return std::holds_alternative<replay::Reset>(edit.change); });
}

void History::note_frame_end() {
    observed_.lab.observe(state(), timeline_.aims());
    observed_.frame_end = state();
    if (state().frame <= frames_watched_) return;
    watch_from_here();
    faults_.observe(machine());
}

History::Detour::Detour(History& history)
    : history_(history),
      home_(history.position()),
      observed_(history.observed_),
      outputs_(history.machine().outputs()) {
    history_.timeline_.machine().set_outputs({});
}

History::Detour::~Detour() {
    replay::Timeline& timeline = history_.timeline_;
    if (outputs_.picture || outputs_.sound) {
        timeline.seek(frames_before(home_.frame, 1));
        timeline.machine().set_outputs(outputs_);
    }
    timeline.seek(home_);
    history_.observed_ = observed_;
}

}  // namespace waka::debug
