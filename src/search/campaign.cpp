#include "search/campaign.hpp"

#include <utility>

#include "base/error.hpp"
#include "search/tactics.hpp"

namespace waka::search {
namespace {

/// How many tries in a row must fail to do better before a maze is left. The one that leads to the milestone
/// gets more, since the goal says that better is wanted.
constexpr u64 kStaleTriesAtMilestone = 8;

/// The maze at the milestone may be one that cannot be cleared.
constexpr u64 kTriesPastMilestone = 3;

constexpr int kFramesToPlay = 16;

}  // namespace

Moment retrace(Runner& runner, const Route& route, Verdict expected) {
    if (runner.follow(route.moves, route.end) != expected || runner.state().frame != route.end) {
        throw UserError(
            "--resume", "the saved moves no longer lead where they did",
            "Use the symbols and the waka that began the search, or name another file to start afresh.");
    }
    return {runner.state(), runner.aims(), runner.value()};
}

Campaign::Campaign(const Problem& problem, Expedition& expedition, Trail start, Progress& progress)
    : problem_(problem), expedition_(expedition), progress_(progress), first_(std::move(start)) {
    Runner& runner = expedition.workers.runner();
    if (problem.is_thorough) progress.care = std::max<u64>(progress.care, 1);
    // A milestone that holds from the first marks nothing.
    has_milestone_ = problem.milestone.has_value();
    has_milestone_ = has_milestone_ && !verdict_at_milestone(first_.now);
    runner.restore(first_.now.state, first_.now.aims);
    enter(progress.mazes > 0 ? retrace(runner, progress.cleared) : first_.now);
    if (progress.candidate.end != 0) candidate_ = retrace(runner, progress.candidate);
}

std::optional<Route> Campaign::run() {
    while (!expedition_.stopped) {
        if (std::optional<Route> route = try_maze()) return route;
    }
    return std::nullopt;
}

std::optional<Route> Campaign::try_maze() {
    // To play well it must know the items, and a hurried try is the cheap way to learn them.
    const bool hurries = progress_.care == 0 || !has_scouted_;
    const u64 effort = hurries ? progress_.tries : progress_.care - 1 + progress_.tries / 2;
    const std::optional<Trail> end = hurries ? hurry_through(expedition_, start_, effort)
                                             : play_well(expedition_, start_, effort, progress_.par);
    if (hurries && progress_.care > 0 && (end || expedition_.goal)) {
        expedition_.goal.reset();
        has_scouted_ = true;
        return std::nullopt;
    }
    if (expedition_.goal) return accept_goal();
    if (expedition_.stopped) return std::nullopt;

    has_scouted_ = has_scouted_ || end;
    ++progress_.tries;
    ++progress_.stale_tries;
    if (end) {
        weigh(*end);
    } else {
        expedition_.chart.doubt_walls();
    }
    if (!candidate_) {
        if (progress_.milestones > 0 && progress_.tries >= kTriesPastMilestone) start_over();
        return std::nullopt;
    }
    const std::optional<Verdict> verdict = verdict_at_milestone(*candidate_);
    if (verdict == Verdict::Reached)
        return Route{progress_.candidate.moves, expedition_.workers.runner().state().frame};
    const bool ends_at_milestone = verdict && progress_.milestones == 0;
    if (progress_.stale_tries < stale_tries_needed(ends_at_milestone)) return std::nullopt;
    if (ends_at_milestone && progress_.reserve.end != 0) return progress_.reserve;
    move_on(verdict.has_value());
    return std::nullopt;
}

u64 Campaign::stale_tries_needed(bool ends_at_milestone) const {
    if (progress_.care == 0) return 0;
    if (ends_at_milestone) return kStaleTriesAtMilestone;
    // To gain just what the last maze gave confirms a result as well as another try would.
    return progress_.care - (progress_.candidate_gain == progress_.last_gain ? 1 : 0);
}

std::optional<Route> Campaign::accept_goal() {
    const Route route = joined(*expedition_.goal);
    expedition_.goal.reset();
    if (progress_.care > 0 || progress_.milestones != 1) return route;
    progress_.reserve = route;
    start_over();
    return std::nullopt;
}

void Campaign::weigh(const Trail& end) {
    if (candidate_ && end.now.gain <= progress_.candidate_gain) return;
    candidate_ = end.now;
    progress_.candidate = joined(end);
    progress_.candidate_gain = end.now.gain;
    progress_.stale_tries = 0;
    if (progress_.mazes == 0) progress_.cleared_value = rise(0, end.now.value.value_or(0)) - end.now.gain;
    // What is gained past the milestone is not what the goal asks for.
    const i64 value = progress_.cleared_value + end.now.gain;
    if ((progress_.record.end != 0 && value < progress_.record_value) || progress_.milestones == 1) return;
    progress_.record = progress_.candidate;
    progress_.record_value = value;
}

void Campaign::move_on(bool is_at_milestone) {
    if (progress_.milestones > 0 && !is_at_milestone) return start_over();
    progress_.milestones += is_at_milestone ? 1 : 0;
    ++progress_.mazes;
    progress_.cleared = std::exchange(progress_.candidate, {});
    progress_.last_gain = std::exchange(progress_.candidate_gain, 0);
    progress_.cleared_value += progress_.last_gain;
    progress_.tries = progress_.stale_tries = 0;
    enter(*std::exchange(candidate_, std::nullopt));
}

void Campaign::start_over() {
    ++progress_.care;
    progress_.mazes = progress_.milestones = progress_.tries = progress_.stale_tries = 0;
    progress_.cleared = progress_.candidate = {};
    progress_.cleared_value = progress_.last_gain = progress_.candidate_gain = 0;
    candidate_.reset();
    enter(first_.now);
}

void Campaign::enter(Moment moment) {
    expedition_.chart.enter_maze(moment.state);
    moment.gain = 0;
    start_ = {.now = std::move(moment)};
}

Route Campaign::joined(const Trail& trail) const {
    Route route{progress_.cleared.moves, trail.now.state.frame};
    route.moves.insert(route.moves.end(), trail.moves.begin(), trail.moves.end());
    return route;
}

/// A maze starts just before play does, and the milestone may be absent until then.
std::optional<Verdict> Campaign::verdict_at_milestone(const Moment& start) {
    if (!has_milestone_) return std::nullopt;
    Runner& runner = expedition_.workers.runner();
    runner.restore(start.state, start.aims);
    for (int frame = 0; frame < kFramesToPlay; ++frame) {
        const Verdict verdict = runner.follow({}, runner.state().frame + 1);
        if (runner.holds(*problem_.milestone)) return verdict;
        if (verdict != Verdict::Open) break;
    }
    return std::nullopt;
}

}  // namespace waka::search
