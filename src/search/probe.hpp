#pragma once

#include <memory>

#include "search/novelty.hpp"
#include "search/problem.hpp"
#include "search/stick.hpp"

namespace waka::search {

/// The ways to rank a place. Each has its own pool, so that a trap for one does not stop the others.
enum class Aim : u8 {
    Value,     // `maximize`, then novelty
    Novelty,   // new things done
    Survival,  // frames without meeting `avoid`
};
constexpr std::size_t kAims = 3;

/// How often a run is looked at for novelty.
constexpr u64 kStepFrames = 8;

using Merit = std::pair<i64, i64>;

/// A snapshot from which to go on, and the way to it.
struct Place {
    board::State state;
    Novelty novelty;
    expr::Value value;  // the latest that was not absent
    std::optional<ghosts::Aims> aims;
    std::vector<Move> moves;

    [[nodiscard]] Merit merit(Aim aim) const;
    [[nodiscard]] Route route() const { return {moves, state.frame}; }
};

using SharedPlace = std::shared_ptr<const Place>;

/// One spell of random play.
struct Probe {
    SharedPlace from;
    u64 seed;
    Aim aim;
    /// Whatever follows a spell in which the stick was dead is no gain, since that may have cost a life.
    bool wary = false;
};

struct Finding {
    Verdict verdict;
    Route route;  // from the start to where the probe ended
    u64 frames_run;
    /// Equal for two probes from one place if the stick made no difference to how they ended.
    u64 ending;
    /// For each aim, the best place that it passed, if that beats where it came from.
    std::array<SharedPlace, kAims> gains;
    /// The last place that it passed safely, if any, from which to wander on when nothing near is better.
    SharedPlace last;
    /// Where the player is in `last`. It is worked out only if the probe met nothing new.
    std::optional<Spot> spot;
    /// Where `maximize` was highest, if that beats where it came from.
    std::optional<std::pair<i64, u64>> peak;  // the value, and the frame after
};

/// Depends on nothing but the probe.
Finding run_probe(Runner& runner, const Probe& probe);

}  // namespace waka::search
