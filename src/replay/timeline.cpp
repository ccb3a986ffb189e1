#include "replay/timeline.hpp"

#include <algorithm>

namespace waka::replay {

Timeline::Timeline(board::Machine machine, std::vector<Input> inputs, Snapshots snapshots)
    : machine_(std::move(machine)),
      takes_snapshots_(snapshots == Snapshots::On),
      inputs_(std::move(inputs)),
      snapshots_{machine_.state()},
      furthest_frame_(state().frame) {
    inputs_.erase(inputs_.begin(), std::ranges::lower_bound(inputs_, next_frame_start(), {}, &Input::frame));
}

bool Timeline::begin_frame() {
    if (state().in_frame) return false;
    for (; has_future_inputs() && inputs_[next_input_].frame == state().frame; ++next_input_) {
        perform(inputs_[next_input_].change, machine_);
    }
    const bool watchdog_reset = machine_.begin_frame();
    apply_due_edits();
    return watchdog_reset;
}

bool Timeline::run_frame() {
    const bool watchdog_reset = begin_frame();
    const u64 frame = state().frame;
    while (next_edit_ < edits_.size() && edits_[next_edit_].moment.frame == frame) {
        if (step().ended_frame) return watchdog_reset;
    }
    machine_.run_frame();
    arrive_at_frame_end();
    return watchdog_reset;
}

const board::Step& Timeline::step() {
    begin_frame();
    const board::Step& step = machine_.step();
    step.ended_frame ? arrive_at_frame_end() : apply_due_edits();
    return step;
}

void Timeline::seek(Moment target) {
    target = std::max(target, earliest());
    // Start from an earlier frame, so that replaying draws the last whole picture.
    const auto later = std::ranges::lower_bound(snapshots_, target.frame, {}, &board::State::frame);
    const board::State& start = later == snapshots_.begin() ? *later : *std::prev(later);
    if (target < now() || now() < Moment::of(start)) restore(start);

    while (state().frame < target.frame) run_frame();
    if (target.in_frame) begin_frame();
    while (now() < target) step();
}

const board::Picture& Timeline::look_ahead(int frames) {
    if (frames <= 0) return machine_.picture();
    if (!scout_) {
        scout_.emplace(machine_.shared_roms(), state().timing);
        scout_->set_outputs({.picture = true});
    }
    scout_->restore(state());
    std::size_t next = next_input_;
    for (int i = 0; i < frames; ++i) {
        for (; next < inputs_.size() && inputs_[next].frame == scout_->state().frame; ++next) {
            perform(inputs_[next].change, *scout_);
        }
        scout_->run_frame();
    }
    return scout_->picture();
}

void Timeline::input(const Change& change) {
    drop_later_history();
    const u64 frame = next_frame_start();
    inputs_.insert(std::ranges::upper_bound(inputs_, frame, {}, &Input::frame), {frame, change});
}

void Timeline::hold(board::Buttons buttons) {
    board::Buttons coming = state().buttons;
    for (std::size_t i = next_input_; i < inputs_.size() && inputs_[i].frame == next_frame_start(); ++i) {
        if (const auto* logged = std::get_if<Hold>(&inputs_[i].change)) coming = logged->buttons;
    }
    if (buttons != coming) input(Hold{buttons});
}

void Timeline::edit(const Change& change) {
    drop_later_history();
    edits_.push_back({now(), change});
    apply_due_edits();
}

void Timeline::forget_future() {
    drop_later_history();
    inputs_.erase(inputs_.begin() + static_cast<std::ptrdiff_t>(next_input_), inputs_.end());
}

void Timeline::restore(const board::State& snapshot) {
    machine_.restore(snapshot);
    next_input_ = std::ranges::lower_bound(inputs_, next_frame_start(), {}, &Input::frame) - inputs_.begin();
    next_edit_ = std::ranges::lower_bound(edits_, now(), {}, &Edit::moment) - edits_.begin();
    apply_due_edits();
}

void Timeline::apply_due_edits() {
    for (; next_edit_ < edits_.size() && edits_[next_edit_].moment <= now(); ++next_edit_) {
        perform(edits_[next_edit_].change, machine_);
    }
}

void Timeline::arrive_at_frame_end() {
    furthest_frame_ = std::max(furthest_frame_, state().frame);
    if (takes_snapshots_ && state().frame >= snapshots_.back().frame + kFramesPerSnapshot) {
        if (snapshots_.size() == kMaxSnapshots) {
            for (std::size_t i = 1; i < kMaxSnapshots / 4; ++i) snapshots_[i] = snapshots_[2 * i];
            snapshots_.erase(snapshots_.begin() + kMaxSnapshots / 4, snapshots_.begin() + kMaxSnapshots / 2);
        }
        snapshots_.push_back(state());
    }
    apply_due_edits();
}

void Timeline::drop_later_history() {
    while (snapshots_.back().frame > state().frame) snapshots_.pop_back();
    edits_.erase(edits_.begin() + static_cast<std::ptrdiff_t>(next_edit_), edits_.end());
    furthest_frame_ = state().frame;
}

}  // namespace waka::replay
