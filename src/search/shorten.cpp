#include "search/shorten.hpp"

#include <algorithm>

#include "search/stick.hpp"

namespace waka::search {
namespace {

/// How long after the next move two runs are compared, so that both have read it.
constexpr u64 kSettlingFrames = 8;

/// Whether the first of `moves`, which is due in `now`, leaves a trace.
bool matters(Runner& runner, const board::State& now, std::span<const Move> moves, u64 end) {
    if (moves.front().buttons == now.buttons) return false;
    const u64 horizon = moves.size() > 1 ? std::min(end, moves[1].frame + kSettlingFrames) : end;
    runner.restore(now);
    const Verdict verdict = runner.follow(moves, horizon);
    const board::State with = runner.state();
    runner.restore(now);
    return runner.follow(moves.subspan(1), horizon) != verdict || !alike(with, runner.state());
}

}  // namespace

Route shorten(const Problem& problem, const Route& route) {
    Runner runner(problem);
    Runner trials(problem);
    std::vector<Move> kept;
    for (std::span moves(route.moves); !moves.empty(); moves = moves.subspan(1)) {
        if (runner.follow(kept, moves.front().frame) != Verdict::Open) return route;
        if (matters(trials, runner.state(), moves, route.end)) kept.push_back(moves.front());
    }
    return runner.follow(kept, route.end) == Verdict::Reached ? Route{kept, runner.state().frame} : route;
}

}  // namespace waka::search
