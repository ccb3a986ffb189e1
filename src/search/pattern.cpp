#include "search/pattern.hpp"

#include <algorithm>

#include "search/stick.hpp"

namespace waka::search {
namespace {

/// People are late too, now and then.
constexpr u64 kLateFrames = 2;
constexpr u64 kMostDelay = 12;

/// Tries one move at other times, from a state shortly before it.
class Trial {
public:
    Trial(Runner& runner, const Runner& before, Move move, u64 horizon)
        : runner_(runner), before_(before), move_(move), horizon_(horizon) {
        verdict_ = play(move.frame);
        expected_ = runner.state();
    }

    bool is_same_at(u64 frame) {
        return frame >= before_.state().frame && frame < horizon_ && play(frame) == verdict_ &&
               alike(runner_.state(), expected_);
    }

private:
    Verdict play(u64 frame) {
        runner_.restore(before_.state(), before_.aims());
        return runner_.follow(std::array{Move{frame, move_.buttons}}, horizon_);
    }

    Runner& runner_;
    const Runner& before_;
    Move move_;
    u64 horizon_;
    Verdict verdict_;
    board::State expected_;
};

/// Nothing if the moves then miss the goal.
std::optional<Pattern> retimed(const Problem& problem, const Route& route) {
    Pattern pattern{.route = route, .tolerance = kMostEarlyFrames};
    std::vector<Move>& moves = pattern.route.moves;
    Runner runner(problem), trials(problem);
    for (std::size_t i = 0; i < moves.size(); ++i) {
        u64& frame = moves[i].frame;
        const u64 soonest = frame - std::min<u64>(frame, kMostEarlyFrames);
        runner.follow(std::span(moves).first(i), i > 0 ? std::max(soonest, moves[i - 1].frame + 1) : soonest);
        Trial trial(trials, runner, moves[i], i + 1 < moves.size() ? moves[i + 1].frame : route.end);

        u64 earliest = frame, latest = frame;
        while (latest - frame < kMostDelay && trial.is_same_at(latest + 1)) ++latest;
        if (latest > frame + kLateFrames) frame = latest - kLateFrames;
        while (frame - earliest < kMostEarlyFrames && trial.is_same_at(earliest - 1)) --earliest;
        // Before the search's start, the stick is the opening's.
        if (earliest > problem.start.state().frame)
            pattern.tolerance = std::min(pattern.tolerance, static_cast<int>(frame - earliest));
    }
    const bool reaches =
        runner.follow(moves, route.end) == Verdict::Reached && runner.state().frame == route.end;
    return reaches ? std::optional(pattern) : std::nullopt;
}

/// His first walk, which ends when he is moved elsewhere.
void trace(const Problem& problem, const Player& player, Pattern& pattern) {
    Runner runner(problem);
    std::vector<Cell>& cells = pattern.cells;
    cells = {player.cell(runner.state())};
    pattern.scene = runner.state();
    while (runner.state().frame < pattern.route.end) {
        runner.follow(pattern.route.moves, runner.state().frame + 1);
        const Cell cell = player.cell(runner.state());
        if (cell == cells.back()) continue;
        if (cells.back().way_to(cell) == kNoWay) {
            if (cells.size() > 1) return;
            cells.clear();
        }
        cells.push_back(cell);
        if (cells.size() <= 2) pattern.scene = runner.state();
    }
}

}  // namespace

Pattern pattern_of(const Problem& problem, const Player& player, const Route& route) {
    std::optional<Pattern> pattern = retimed(problem, route);
    // A goal may look at what `alike` does not, such as a register.
    if (!pattern) pattern = Pattern{.route = route};
    trace(problem, player, *pattern);
    return *pattern;
}

}  // namespace waka::search
