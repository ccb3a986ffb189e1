#include "search/problem.hpp"

#include <algorithm>

namespace waka::search {

Stage stage_of(const board::Machine& machine) {
    const u8 state = machine.peek(ghosts::address::kGameState);
    return state <= static_cast<u8>(Stage::Game) ? static_cast<Stage>(state) : Stage::StartUp;
}

Route Route::until(u64 frame) const {
    return {{moves.begin(), std::ranges::lower_bound(moves, frame, {}, &Move::frame)}, frame};
}

bool Problem::any_expression(bool (expr::Expression::*test)() const) const {
    return (until.*test)() || (avoid && (*avoid.*test)()) || (maximize && (*maximize.*test)());
}

Runner::Runner(const Problem& problem)
    : problem_(problem),
      machine_(problem.start),
      watches_ghosts_(problem.any_expression(&expr::Expression::uses_ghosts)) {
    restore(problem.start.state(), problem.aims);
}

void Runner::restore(const board::State& state, const std::optional<ghosts::Aims>& aims) {
    machine_.restore(state);
    aims_ = aims ? aims : problem_.aims;
    if (aims_ && !aims) aims_->forget_choices();
    watcher_ = {};
    if (watches_ghosts_) watcher_.observe(state, aims_);
}

Verdict Runner::verdict() const {
    const expr::Context context(machine_, &watcher_);
    if (problem_.avoid && problem_.avoid->holds(context)) return Verdict::Avoided;
    if (problem_.until.holds(context)) return Verdict::Reached;
    return game_is_over() ? Verdict::Avoided : Verdict::Open;
}

Verdict Runner::follow(std::span<const Move> moves, u64 end) {
    auto next = std::ranges::lower_bound(moves, state().frame, {}, &Move::frame);
    while (state().frame < end) {
        if (next != moves.end() && next->frame == state().frame) machine_.set_buttons((next++)->buttons);
        machine_.run_frame();
        ++frames_run_;
        if (aims_) aims_->observe(machine_);
        if (watches_ghosts_) watcher_.observe(state(), aims_);
        if (const Verdict now = verdict(); now != Verdict::Open) return now;
    }
    return Verdict::Open;
}

expr::Value Runner::value() const {
    return problem_.maximize ? problem_.maximize->evaluate(expr::Context(machine_, &watcher_)) : std::nullopt;
}

}  // namespace waka::search
