#include "search/explorer.hpp"

#include <algorithm>

namespace waka::search {
namespace {

/// Of every 16 probes, how many each aim gets.
constexpr u64 kShares = 16, kSurvivalShare = 1, kValueShare = 11;

/// Probes without a new record before the pools are emptied. It grows by half each time.
constexpr u64 kFirstPatience = 2000;
constexpr u64 kWaryProbes = 500;

constexpr u64 kStepsPerRetracedPlace = 16;

}  // namespace

Explorer::Explorer(const Problem& problem, u64 seed)
    : random_(seed),
      maximizes_(problem.maximize.has_value()),
      avoids_(problem.avoid.has_value()),
      start_(std::make_shared<Place>(
          Place{.state = problem.start.state(), .value = Runner(problem).value(), .aims = problem.aims})),
      outcome_{.route = start_->route(), .value = start_->value, .furthest = start_->state.frame},
      patience_(kFirstPatience) {}

void Explorer::adopt(Runner& runner, const Route& route) {
    Place place = *start_;
    runner.restore(place.state, place.aims);
    for (u64 step = 1; place.state.frame < route.end; ++step) {
        if (runner.follow(route.moves, std::min(route.end, place.state.frame + kStepFrames)) != Verdict::Open)
            return;
        place.novelty.add(place.state, runner.state());
        place.state = runner.state();
        place.aims = runner.aims();
        if (const expr::Value value = runner.value()) place.value = value;
        if (step % kStepsPerRetracedPlace != 0 && place.state.frame != route.end) continue;

        Finding finding{.verdict = Verdict::Open, .route = route.until(place.state.frame)};
        place.moves = finding.route.moves;
        finding.gains.fill(std::make_shared<Place>(place));
        if (place.value) finding.peak = {*place.value, place.state.frame};
        learn({start_, 0, Aim::Novelty}, finding);
    }
}

Probe Explorer::plan() {
    const u64 share = random_.below(kShares);
    Aim aim = maximizes_ && share < kValueShare ? Aim::Value : Aim::Novelty;
    if (share >= kShares - kSurvivalShare) aim = Aim::Survival;
    const SharedPlace place = pools_[static_cast<int>(aim)].pick(random_);
    // Without `avoid`, lives are spared until the search seems stuck: a pause may also lead to a new level.
    const bool wary = !avoids_ && probes_since_record_ < kWaryProbes;
    return {place != nullptr ? place : start_, random_.next(), aim, wary};
}

void Explorer::learn(const Probe& probe, const Finding& finding) {
    outcome_.frames_run += finding.frames_run;
    outcome_.furthest = std::max(outcome_.furthest, finding.route.end);
    if (finding.verdict == Verdict::Reached) {
        outcome_.found = true;
        outcome_.route = finding.route;
        return;
    }
    if (probe.wary && probe.aim == Aim::Survival) {  // its place may lie beyond a death
        pools_[static_cast<int>(Aim::Survival)].learn(probe, finding, random_);
        return;
    }
    for (Pool& pool : std::span(pools_).subspan(maximizes_ ? 0 : 1)) pool.learn(probe, finding, random_);
    note_records(finding);
    start_afresh_if_stuck();
}

void Explorer::note_records(const Finding& finding) {
    if (finding.peak && finding.peak->first > outcome_.value) {
        outcome_.value = finding.peak->first;
        outcome_.route = finding.route.until(finding.peak->second);
    }
    const Aim aim = maximizes_ ? Aim::Value : Aim::Novelty;
    const SharedPlace& gain = finding.gains[static_cast<int>(aim)];
    if (gain == nullptr) return;
    if (!maximizes_ && gain->novelty.score() > most_novelty_) {
        most_novelty_ = gain->novelty.score();
        outcome_.route = gain->route();
    }
    if (gain->merit(aim) > record_) {
        record_ = gain->merit(aim);
        probes_since_record_ = 0;
    }
}

void Explorer::start_afresh_if_stuck() {
    if (++probes_since_record_ < patience_) return;
    pools_[static_cast<int>(Aim::Value)].clear();
    pools_[static_cast<int>(Aim::Novelty)].clear();
    record_.reset();
    probes_since_record_ = 0;
    patience_ += patience_ / 2;
}

}  // namespace waka::search
