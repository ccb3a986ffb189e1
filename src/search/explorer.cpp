#include "search/explorer.hpp"

#include <algorithm>

namespace waka::search {
namespace {

/// Of every 16 probes, how many each aim gets.
constexpr u64 kShares = 16, kSurvivalShare = 1, kValueShare = 11;

/// Frames without a new record before the pools are emptied. It grows by half each time.
constexpr u64 kFirstPatience = 500'000;

}  // namespace

Explorer::Explorer(const Problem& problem, u64 seed)
    : random_(seed),
      maximizes_(problem.maximize.has_value()),
      start_(
          std::make_shared<Place>(Place{.state = problem.start.state(), .value = Runner(problem).value()})),
      outcome_{.route = start_->route(), .value = start_->value, .furthest = start_->state.frame},
      patience_(kFirstPatience) {}

Probe Explorer::plan() {
    const u64 share = random_.below(kShares);
    Aim aim = maximizes_ && share < kValueShare ? Aim::Value : Aim::Novelty;
    if (share >= kShares - kSurvivalShare) aim = Aim::Survival;
    const SharedPlace place = pools_[static_cast<int>(aim)].pick(random_);
    return {place != nullptr ? place : start_, random_.next()};
}

void Explorer::learn(const Probe& probe, const Finding& finding) {
    outcome_.frames_run += finding.frames_run;
    outcome_.furthest = std::max(outcome_.furthest, finding.route.end);
    if (finding.verdict == Verdict::Reached) {
        outcome_.found = true;
        outcome_.route = finding.route;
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
        record_set_at_ = outcome_.frames_run;
    }
}

void Explorer::start_afresh_if_stuck() {
    if (outcome_.frames_run - record_set_at_ < patience_) return;
    pools_[static_cast<int>(Aim::Value)].clear();
    pools_[static_cast<int>(Aim::Novelty)].clear();
    record_.reset();
    record_set_at_ = outcome_.frames_run;
    patience_ += patience_ / 2;
}

}  // namespace waka::search
