#pragma once

#include "search/problem.hpp"

namespace waka::search {

/// What a scarce item usually yields, by a running vote, so that a stray bonus does not raise it.
struct Par {
    i64 yield = 0;
    u64 lead = 0;

    void vote(i64 seen) {
        if (lead == 0) yield = seen;
        lead = seen == yield ? lead + 1 : lead - 1;
    }

    /// Until a few votes agree, anything will do.
    [[nodiscard]] bool is_met_by(i64 seen) const { return lead < 3 || seen >= yield; }

    bool operator==(const Par&) const = default;
};

/// What a search needs in order to go on another day. It holds no snapshots: the routes make them again.
/// A route whose end is 0 is absent.
struct Progress {
    u64 runs = 0;  // earlier ones, and after a search that one too
    u64 frames_run = 0;
    u64 milliseconds = 0;
    u64 furthest = 0;

    Route explored;  // the best of random play

    u64 care = 0;  // 0 while mazes are hurried through; one more each time that it starts over
    u64 mazes = 0;
    Route cleared;          // through that many
    i64 cleared_value = 0;  // of `maximize`, had it never rolled over
    u64 milestones = 0;     // how many of them have ended where the milestone holds
    i64 last_gain = 0;      // in the last of them
    Par par;

    u64 tries = 0;        // at the next maze
    u64 stale_tries = 0;  // since the one that gave `candidate`
    Route candidate;      // the best through the next maze
    i64 candidate_gain = 0;

    Route record;  // the best through any mazes, from before it started over too
    i64 record_value = 0;
    Route reserve;  // to the goal, but later than it might be

    Route found;  // the search is over
    u64 found_by_walking = 0;

    bool operator==(const Progress&) const = default;
};

}  // namespace waka::search
