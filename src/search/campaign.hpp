#pragma once

#include "search/beam.hpp"
#include "search/progress.hpp"

namespace waka::search {

/// Plays maze after maze, and decides how much care each gets. It hurries, unless that brings it to the
/// problem's milestone without the value that the goal asks for: then it starts over and plays well.
class Campaign {
public:
    /// `start` is where the stick is first about to work. `progress` is kept up to date, so that a search
    /// can be resumed from it at any time.
    Campaign(const Problem& problem, Expedition& expedition, Trail start, Progress& progress);

    /// The route to the goal, unless the expedition is stopped first.
    std::optional<Route> run();

private:
    std::optional<Route> try_maze();
    [[nodiscard]] u64 stale_tries_needed(bool ends_at_milestone) const;
    std::optional<Route> accept_goal();
    void weigh(const Trail& end);
    void move_on(bool is_at_milestone);
    void start_over();
    void enter(Moment moment);
    [[nodiscard]] Route joined(const Trail& trail) const;
    std::optional<Verdict> verdict_at_milestone(const Moment& start);

    const Problem& problem_;
    Expedition& expedition_;
    Progress& progress_;
    Trail first_, start_;              // of the first maze, and of this one
    std::optional<Moment> candidate_;  // where `progress_.candidate` ends
    bool has_scouted_ = false, has_milestone_ = false;
};

/// Takes the runner on to the end of a saved route. Throws a UserError unless it ends as `expected`.
Moment retrace(Runner& runner, const Route& route, Verdict expected = Verdict::Open);

}  // namespace waka::search
