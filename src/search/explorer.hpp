#pragma once

#include "search/player.hpp"
#include "search/pool.hpp"

namespace waka::search {

/// How a search stands.
struct Outcome {
    bool found = false;
    /// To the goal; or else to the highest `maximize`, or without one to the most novel place.
    Route route;
    expr::Value value;  // the highest that `maximize` has been
    u64 frames_run = 0;
    u64 furthest = 0;  // the frame after the latest that any probe has reached

    bool was_walked = false;       // the route is not from random play, so it has no idle moves
    bool is_late = false;          // it meets the goal, but not as soon as the milestone holds
    std::optional<Player> player;  // if the search came to look for him, and found him
};

/// Decides what to try next from what has been found. Given the same calls, it gives the same answers.
class Explorer {
public:
    Explorer(const Problem& problem, u64 seed);

    /// Takes in the places along a route from an earlier search.
    void adopt(Runner& runner, const Route& route);

    Probe plan();
    void learn(const Probe& probe, const Finding& finding);

    [[nodiscard]] const Outcome& outcome() const { return outcome_; }

private:
    void note_records(const Finding& finding);
    void start_afresh_if_stuck();

    Random random_;
    bool maximizes_, avoids_;
    SharedPlace start_;
    std::array<Pool, kAims> pools_{Pool(Aim::Value), Pool(Aim::Novelty), Pool(Aim::Survival)};
    Outcome outcome_;
    i64 most_novelty_ = 0;

    std::optional<Merit> record_;  // since the last fresh start
    u64 probes_since_record_ = 0;
    u64 patience_;
};

}  // namespace waka::search
