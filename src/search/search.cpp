#include "search/search.hpp"

#include <algorithm>
#include <utility>

#include "search/campaign.hpp"

namespace waka::search {
namespace {

/// Random play finds most near goals in this many frames, so it has them to itself.
constexpr u64 kHeadStart = 40'000;
/// It then gets half of the frames, but fewer once the goal is known to need good play.
constexpr u64 kCarefulFramesPerRandom = 7;

class Search {
public:
    Search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going,
           Progress& progress)
        : problem_(problem),
          seed_(seed),
          keep_going_(keep_going),
          progress_(progress),
          earlier_frames_(progress.frames_run),
          workers_(problem, std::min(jobs, kProbesInFlight)),
          explorer_(problem, seed) {
        ++progress.runs;
        if (progress.reserve.end != 0) retrace(workers_.runner(), progress.reserve, Verdict::Reached);
        if (progress.explored.end != 0) explorer_.adopt(workers_.runner(), progress.explored);
        while (probes_.size() < kProbesInFlight) probes_.push_back(explorer_.plan());
    }

    Outcome run() {
        if (progress_.found.end != 0) recall_success();
        const bool only_walks = problem_.is_pattern || problem_.is_thorough;
        while (!only_walks && !is_over() && earlier_frames_ + workers_.frames_run() < kHeadStart) explore();
        if (!is_over()) walk_mazes(only_walks);
        while (!is_over()) explore();
        update();
        if (!outcome_.found && progress_.reserve.end != 0) succeed(progress_.reserve);
        outcome_.is_late = outcome_.found && problem_.milestone && outcome_.route == progress_.reserve;
        if (outcome_.found && !outcome_.is_late) {
            progress_.found = outcome_.route;
            progress_.found_by_walking = outcome_.was_walked ? 1 : 0;
        }
        return outcome_;
    }

private:
    [[nodiscard]] bool is_over() const { return stopped_ || outcome_.found; }

    void succeed(Route route) {
        outcome_.found = true;
        outcome_.route = std::move(route);
    }

    /// One batch of probes.
    void explore() {
        std::vector<Finding> findings(probes_.size());
        const u64 frames_before = workers_.frames_run();
        workers_.run(probes_.size(),
                     [&](std::size_t i, Runner& runner) { findings[i] = run_probe(runner, probes_[i]); });
        random_frames_ += workers_.frames_run() - frames_before;
        for (std::size_t i = 0; i < probes_.size() && !explorer_.outcome().found; ++i) {
            explorer_.learn(probes_[i], findings[i]);
            probes_[i] = explorer_.plan();
        }
        const Outcome& explored = explorer_.outcome();
        if (!explored.found) {
            progress_.explored = explored.route;
        } else if (progress_.care > 0 && outcome_.player) {
            progress_.reserve = explored.route;
        } else {
            return succeed(explored.route);
        }
        report();
    }

    void recall_success() {
        Runner from_start(problem_);
        retrace(from_start, progress_.found, Verdict::Reached);
        outcome_.was_walked = progress_.found_by_walking != 0;
        if (outcome_.was_walked) meet_player();
        succeed(progress_.found);
    }

    /// Sets the outcome's player, if the program has one. Gives the wait until he answers the stick.
    Leg meet_player() {
        Runner& runner = workers_.runner();
        Leg wait = wait_for_stick(runner,
                                  {.now = {problem_.start.state(), problem_.aims, Runner(problem_).value()}});
        if (wait.end == Leg::End::Choice) outcome_.player = locate_player(runner, wait.trail.now.state);
        return wait;
    }

    /// Returns at once if the program has no player to walk.
    void walk_mazes(bool only_walks) {
        const Leg wait = meet_player();
        if (!outcome_.player) return;

        Expedition expedition{workers_, {*outcome_.player, problem_.is_pattern}, Random(seed_), {}};
        expedition.keep_going = [&] {
            progress_.furthest = std::max(progress_.furthest, expedition.furthest);
            report();
            while (!only_walks && !is_over() && is_random_plays_turn()) explore();
            return !is_over();
        };
        if (std::optional<Route> route = Campaign(problem_, expedition, wait.trail, progress_).run()) {
            outcome_.was_walked = *route != progress_.reserve;
            succeed(std::move(*route));
        }
    }

    bool is_random_plays_turn() {
        if (progress_.reserve.end != 0) return false;
        const u64 walked = workers_.frames_run() - random_frames_;
        owed_to_random_ += (walked - std::exchange(walked_frames_, walked)) /
                           (progress_.care == 0 ? 1 : kCarefulFramesPerRandom);
        return random_frames_ < owed_to_random_;
    }

    void report() {
        update();
        stopped_ = stopped_ || !keep_going_(outcome_);
    }

    void update() {
        const Outcome& explored = explorer_.outcome();
        outcome_.frames_run = progress_.frames_run = earlier_frames_ + workers_.frames_run();
        outcome_.furthest = progress_.furthest = std::max(progress_.furthest, explored.furthest);
        if (outcome_.found) return;
        const expr::Value walked = problem_.maximize ? expr::Value(progress_.record_value) : std::nullopt;
        const bool walk_leads = progress_.record.end != 0 && (progress_.care > 0 || walked >= explored.value);
        const Route& best = walk_leads ? progress_.record : explored.route;
        const expr::Value value = walk_leads ? walked : explored.value;
        // A long route is not copied at every report.
        if (best.end != outcome_.route.end || value != outcome_.value) outcome_.route = best;
        outcome_.value = value;
    }

    const Problem& problem_;
    u64 seed_;
    const KeepGoing& keep_going_;
    Progress& progress_;
    u64 earlier_frames_;
    Workers workers_;
    Explorer explorer_;
    std::vector<Probe> probes_;
    u64 random_frames_ = 0, walked_frames_ = 0, owed_to_random_ = 0;
    Outcome outcome_;
    bool stopped_ = false;
};

}  // namespace

Outcome search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going,
               Progress& progress) {
    if (Runner(problem).verdict() == Verdict::Reached) {
        return {.found = true, .route = {.end = problem.start.state().frame}};
    }
    return Search(problem, seed, jobs, keep_going, progress).run();
}

Outcome search(const Problem& problem, u64 seed, std::size_t jobs, const KeepGoing& keep_going) {
    Progress progress;
    return search(problem, seed, jobs, keep_going, progress);
}

}  // namespace waka::search
