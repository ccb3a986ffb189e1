#include "replay/timeline.hpp"

#include <algorithm>

namespace waka::replay {
namespace {

constexpr std::size_t kMostRefusals = 16, kMostEditedRoms = 8;

}  // namespace

Timeline::Timeline(board::Machine machine, std::vector<Input> inputs, Snapshots snapshots,
                   std::optional<LeadIn> lead_in)
    : machine_(std::move(machine)),
      takes_snapshots_(snapshots == Snapshots::On),
      aims_(takes_snapshots_ ? std::optional(ghosts::Aims(machine_)) : std::nullopt),
      alterations_(machine_),
      original_roms_(machine_.shared_roms()),
      inputs_(std::move(inputs)),
      snapshots_({state(), aims_, alterations_}),
      origin_lead_in_(std::move(lead_in)),
      frame_start_(state()),
      furthest_frame_(state().frame) {
    inputs_.erase(inputs_.begin(), std::ranges::lower_bound(inputs_, next_frame_start(), {}, &Input::frame));
}

Timeline Timeline::restarted_at(const board::State& start, const std::optional<LeadIn>& lead_in) const {
    board::Machine machine = power_on();
    machine.restore(start);
    machine.set_every_cycle(machine_.every_cycle());
    machine.set_outputs(machine_.outputs());
    Timeline run(std::move(machine), {}, Snapshots::On, lead_in);
    run.edit(alterations_.changes_from(original_roms_->image));
    return run;
}

Timeline Timeline::rerun_on(std::shared_ptr<const board::Roms> roms, std::vector<Input> inputs) const {
    board::Machine machine(std::move(roms), origin().timing);
    machine.restore(origin());
    machine.set_every_cycle(machine_.every_cycle());
    machine.set_outputs(machine_.outputs());
    Timeline run(std::move(machine), std::move(inputs), Snapshots::On, origin_lead_in_);
    run.go_on_after_refusals();
    for (const Edit& edit : edits_) {
        if (survives_rebuild(edit)) run.edits_.push_back(edit);
    }
    run.apply_due_edits();
    return run;
}

void Timeline::watch_aims() {
    if (aims_) return;
    aims_.emplace(machine_);
    snapshots_ = SnapshotStore({origin(), aims_, snapshots_.before(0).alterations});
}

bool Timeline::begin_frame() {
    if (state().in_frame) {
        // Only now is it known which outputs are wanted.
        if (origin_lead_in_ && now() == earliest()) restore(snapshots_.before(0));
        return false;
    }
    while (has_future_inputs() && inputs_[next_input_].frame == state().frame) {
        if (apply(inputs_[next_input_].change)) {
            ++next_input_;
        } else {
            // It did nothing, and a recording that held it would not replay.
            inputs_.erase(inputs_.begin() + static_cast<std::ptrdiff_t>(next_input_));
        }
    }
    renew_scatter_if_held();
    is_altered_ |= alterations_.start_frame(machine_);
    install_if_altered();
    const bool watchdog_reset = machine_.begin_frame();
    if (watchdog_reset) is_altered_ |= alterations_.note_reset();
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

bool Timeline::run_to_mark(board::Marks& marks) {
    const bool has_edits_ahead =
        next_edit_ < edits_.size() && edits_[next_edit_].moment.frame == state().frame;
    return !has_edits_ahead && machine_.run_to_mark(marks);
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
    const Snapshot& start = snapshots_.before(target.frame);
    if (target < now() || now() < Moment::of(start.state) || (origin_lead_in_ && target == earliest()))
        restore(start);

    if (state().frame + 2 * SnapshotStore::kClosestSpacing < target.frame) {
        const board::Outputs outputs = machine_.outputs();
        machine_.set_outputs({});
        while (state().frame + 1 < target.frame) run_frame();
        machine_.set_outputs(outputs);
    }
    while (state().frame < target.frame) run_frame();
    if (target.in_frame) begin_frame();
    while (now() < target) step();
}

std::optional<LeadIn> Timeline::lead_in() const {
    const u64 frame = state().frame;
    if (!state().in_frame || frame_start_.frame != frame) return std::nullopt;
    std::optional<LeadIn> lead = frame_start_.in_frame ? origin_lead_in_ : LeadIn{frame_start_};
    if (!lead) return lead;
    const Moment start = Moment::before_frame(frame);
    const auto done = std::span(edits_).first(next_edit_);
    const auto [first, in_frame] = std::ranges::equal_range(done, start, {}, &Edit::moment);
    lead->edits.insert(lead->edits.end(), first, in_frame);
    for (const Input& input : std::ranges::equal_range(inputs_, frame, {}, &Input::frame))
        lead->edits.push_back({start, input.change});
    for (const Poke& poke : machine_.frozen()) lead->edits.push_back({start, poke});
    lead->edits.insert(lead->edits.end(), in_frame, done.end());
    std::erase_if(lead->edits, [](const Edit& edit) { return is_alteration(edit.change); });
    return lead;
}

const board::Picture& Timeline::look_ahead(int frames) {
    if (frames <= 0) return machine_.picture();
    if (!scout_) {
        scout_.emplace(machine_.shared_roms(), state().timing);
        scout_->set_outputs({.picture = true});
    }
    if (scout_->shared_roms() != machine_.shared_roms()) scout_->set_roms(machine_.shared_roms());
    scout_->freeze(machine_.frozen());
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

void Timeline::edit(std::span<const Change> changes) {
    drop_later_history();
    auto place = edits_.begin() + static_cast<std::ptrdiff_t>(next_edit_);
    for (const Change& change : changes) place = std::next(edits_.insert(place, {now(), change}));
    apply_due_edits();
}

void Timeline::arrange(const ghosts::Arrangement& arrangement, std::string_view place) {
    const Edit change{Moment::before_frame(next_frame_start()), Arrange{arrangement, std::string(place)}};
    board::Machine copy = ghosts::quiet_copy(machine_);
    for (const Edit& waiting : std::span(edits_).subspan(next_edit_)) {
        if (waiting.moment == change.moment && std::holds_alternative<Arrange>(waiting.change))
            perform(waiting.change, copy);
    }
    if (const std::optional<UserError> refusal = perform(change.change, copy)) throw UserError(*refusal);
    drop_later_history();
    edits_.push_back(change);
    apply_due_edits();
}

void Timeline::forget_future() {
    drop_later_history();
    inputs_.erase(inputs_.begin() + static_cast<std::ptrdiff_t>(next_input_), inputs_.end());
}

void Timeline::restore(const Snapshot& snapshot) {
    alterations_ = snapshot.alterations;
    install_alterations();
    if (snapshot.state.in_frame) {
        restore_through(origin_lead_in_, snapshot.state, machine_);
    } else {
        machine_.restore(snapshot.state);
    }
    aims_ = snapshot.aims;
    frame_start_ = snapshot.state;
    next_input_ = std::ranges::lower_bound(inputs_, next_frame_start(), {}, &Input::frame) - inputs_.begin();
    next_edit_ = std::ranges::lower_bound(edits_, now(), {}, &Edit::moment) - edits_.begin();
    apply_due_edits();
}

bool Timeline::apply(const Change& change) {
    const std::optional<UserError> refusal = perform(change, machine_);
    if (refusal && throws_refusals_) throw UserError(*refusal);
    if (refusal && refusals_.size() < kMostRefusals) refusals_.emplace_back(refusal->what());
    is_altered_ |= alterations_.note(change, machine_);
    return !refusal;
}

bool Timeline::install_alterations() {
    machine_.freeze(alterations_.pokes());
    const board::RomImage& image = alterations_.running_image();
    if (&image == &machine_.roms().image || image == machine_.roms().image) return false;
    const bool is_new_program = image.program != machine_.roms().image.program;
    const auto known =
        std::ranges::find_if(edited_roms_, [&](const auto& roms) { return roms->image == image; });
    if (image == original_roms_->image) {
        machine_.set_roms(original_roms_);
    } else if (known != edited_roms_.end()) {
        machine_.set_roms(*known);
    } else {
        if (edited_roms_.size() == kMostEditedRoms) edited_roms_.pop_front();
        machine_.set_roms(edited_roms_.emplace_back(std::make_shared<const board::Roms>(image)));
    }
    return is_new_program;
}

void Timeline::install_if_altered() {
    if (std::exchange(is_altered_, false) && install_alterations() && aims_) aims_->forget_program(machine_);
}

void Timeline::renew_scatter_if_held() {
    if (!ghosts::scatter_is_running_out(machine_)) return;
    const auto holds_scatter = [](const auto& event) {
        return event.change == Change(Arrange{ghosts::HoldPhase{ghosts::Mode::Scatter}});
    };
    if (std::ranges::any_of(std::span(inputs_).first(next_input_), holds_scatter) ||
        std::ranges::any_of(std::span(edits_).first(next_edit_), holds_scatter))
        ghosts::hold_phase(machine_, ghosts::Mode::Scatter);
}

void Timeline::apply_due_edits() {
    for (; next_edit_ < edits_.size() && edits_[next_edit_].moment <= now(); ++next_edit_) {
        apply(edits_[next_edit_].change);
    }
    if (is_altered_) install_if_altered();
}

void Timeline::arrive_at_frame_end() {
    furthest_frame_ = std::max(furthest_frame_, state().frame);
    ++frames_run_;
    if (aims_) aims_->observe(machine_);
    if (takes_snapshots_) {
        frame_start_ = state();
        snapshots_.offer(state(), aims_, alterations_);
    }
    apply_due_edits();
}

void Timeline::drop_later_history() {
    snapshots_.drop_after(state().frame);
    // An arrangement from mid-frame is still waiting for that frame to end.
    const auto waits = [this](const Edit& edit) {
        return state().in_frame && edit.moment == Moment::end_of_frame(state().frame) &&
               std::holds_alternative<Arrange>(edit.change);
    };
    edits_.erase(
        std::find_if_not(edits_.begin() + static_cast<std::ptrdiff_t>(next_edit_), edits_.end(), waits),
        edits_.end());
    furthest_frame_ = state().frame;
}

}  // namespace waka::replay
