#include "search/walker.hpp"

#include <algorithm>

#include "search/stick.hpp"

namespace waka::search {
namespace {

/// A cell takes about 8 frames. After this many he is at a wall, or the game has paused.
constexpr int kStalledFrames = 24;
constexpr int kLongestPause = 320;
constexpr int kMostStepsInALeg = 8;

/// The wait between mazes goes by strides, and the last stride again by paces.
constexpr u64 kLongestWait = 2400, kStride = 96, kPace = 6;

/// Gains are kept far from overflow, whatever the expression gives.
constexpr i64 kMostRise = i64{1} << 32;

class Walker {
public:
    Walker(Runner& runner, const Trail& from) : runner_(runner), leg_{.trail = from} { go_back_to(from.now); }

    Leg follow_corridor(const Chart& chart, const Gait& gait, int way) {
        for (int steps = 1;; ++steps) {
            const i64 gain_before = now().gain;
            if (!step(chart, gait, way)) break;
            const Cell cell = gait.player.cell(runner_.state());
            way = only_way_on(chart, cell, way);
            if (way == kNoWay || steps == kMostStepsInALeg ||
                (gait.minds_bonuses &&
                 (now().gain - gain_before > chart.least_gain() ||
                  chart.is_item(tile_at(runner_.state(), cell.beside(way)), Chart::Items::Scarce)))) {
                leg_.end = Leg::End::Choice;
                break;
            }
        }
        return finish();
    }

    Leg wait() {
        if (wait_for_stick()) leg_.end = Leg::End::Choice;
        return finish();
    }

private:
    Moment& now() { return leg_.trail.now; }

    /// The runner has the state, and the trail gets it only here.
    const Moment& moment() {
        now().state = runner_.state();
        now().aims = runner_.aims();
        return now();
    }

    void go_back_to(const Moment& earlier) {
        now() = earlier;
        runner_.restore(earlier.state, earlier.aims);
        std::vector<Move>& moves = leg_.trail.moves;
        while (!moves.empty() && moves.back().frame >= earlier.state.frame) moves.pop_back();
    }

    Leg finish() {
        moment();
        return std::move(leg_);
    }

    void push(int way) {
        const board::State& state = runner_.state();
        const board::Buttons buttons = pushed(state.buttons, way);
        if (buttons != state.buttons) leg_.trail.moves.push_back({state.frame, buttons});
    }

    /// False if that ends the leg.
    bool run_frame() {
        const Verdict verdict = runner_.follow(leg_.trail.moves, runner_.state().frame + 1);
        if (const expr::Value value = runner_.value()) {
            const i64 gain = now().value ? rise(*now().value, *value) : 0;
            if (gain > 0 && (leg_.least_gain == 0 || gain < leg_.least_gain)) leg_.least_gain = gain;
            now().gain += gain;
            now().value = value;
        }
        if (verdict == Verdict::Reached) leg_.end = Leg::End::Goal;
        return verdict == Verdict::Open;
    }

    bool has_control() {
        const Moment here = moment();
        const bool works = stick_works(runner_, here.state);
        go_back_to(here);
        return works;
    }

    /// Goes on by `frames` at a time until the stick works. False if the leg ends first.
    bool creep(u64 frames, u64 deadline, Moment& last_without) {
        do {
            last_without = moment();
            if (last_without.state.frame > deadline) return false;
            for (u64 i = 0; i < frames; ++i) {
                if (!run_frame()) return false;
            }
        } while (!has_control());
        return true;
    }

    bool wait_for_stick() {
        if (has_control()) return true;
        const u64 deadline = runner_.state().frame + kLongestWait;
        Moment last_without;
        // The last stride runs on into play with no one at the stick, so what it meets does not count.
        creep(kStride, deadline, last_without);
        go_back_to(last_without);
        leg_.end = Leg::End::Lost;
        if (!creep(kPace, deadline, last_without)) return false;
        go_back_to(last_without);
        return true;
    }

    static int only_way_on(const Chart& chart, Cell cell, int heading) {
        int only = kNoWay;
        for (int way = 0; way < kWays; ++way) {
            const Chart::Exit exit = chart.exit(cell, way);
            if (way == opposite(heading) || exit == Chart::Exit::Closed) continue;
            if (only != kNoWay || exit == Chart::Exit::Unknown) return kNoWay;
            only = way;
        }
        return only;
    }

    /// Comes into `cell` again, this time with the stick already pushed.
    bool push_early(const Player& player, Cell cell, int way) {
        go_back_to(*leg_.trail.cell_before);
        const Cell before = player.cell(runner_.state());
        push(way);
        for (int frames = 0; player.cell(runner_.state()) == before; ++frames) {
            if (frames == kLongestPause || !run_frame()) return false;
        }
        return player.cell(runner_.state()) == cell;
    }

    /// He has stood still for a while. True if it is a pause that is worth sitting out.
    bool is_pause(const Chart& chart, Cell cell, int way) {
        if (chart.knows_items() && chart.items_left(runner_.state(), Chart::Items::All) == 0 &&
            !has_control()) {
            if (wait_for_stick() && chart.items_left(runner_.state(), Chart::Items::All) > 0)
                leg_.end = Leg::End::Cleared;
            return false;
        }
        if (chart.exit(cell, way) == Chart::Exit::Open || !has_control()) return true;
        note_wall(cell, way);
        return false;
    }

    void note_wall(Cell cell, int way) {
        // At the start he may be anywhere in his cell, and too late for a turn.
        if (leg_.trail.heading != kNoWay) leg_.sightings.push_back({cell, way, false});
    }

    /// To the next cell. False if that ends the leg.
    bool step(const Chart& chart, const Gait& gait, int way) {
        Trail& trail = leg_.trail;
        const Cell cell = gait.player.cell(runner_.state());
        if (gait.is_pattern) {
            if (trail.cell_before && way != trail.heading && !push_early(gait.player, cell, way))
                return false;
            trail.cell_before = std::make_shared<Moment>(moment());
        }
        const int tile_ahead = tile_at(runner_.state(), cell.beside(way));
        push(way);
        for (int frames = 0; gait.player.cell(runner_.state()) == cell; ++frames) {
            if (frames == kStalledFrames && !is_pause(chart, cell, way)) return false;
            if (frames == kLongestPause || !run_frame()) return false;
        }
        const int way_taken = cell.way_to(gait.player.cell(runner_.state()));
        if (way_taken != way) {
            if (way_taken != kNoWay) note_wall(cell, way);
            return false;
        }
        leg_.sightings.push_back({cell, way, true, trail.tile, tile_at(runner_.state(), cell) != trail.tile});
        trail.turns += way != trail.heading ? 1 : 0;
        trail.heading = way;
        trail.tile = tile_ahead;
        ++trail.steps;
        return true;
    }

    Runner& runner_;
    Leg leg_;
};

}  // namespace

Leg walk(Runner& runner, const Chart& chart, const Gait& gait, const Trail& from, int way) {
    return Walker(runner, from).follow_corridor(chart, gait, way);
}

Leg wait_for_stick(Runner& runner, const Trail& from) { return Walker(runner, from).wait(); }

i64 rise(i64 from, i64 to) {
    from = std::clamp(from, -kMostRise, kMostRise);
    to = std::clamp(to, -kMostRise, kMostRise);
    if (to >= from || to < 0) return to - from;
    i64 roll_over = 10'000;
    while (roll_over <= from) roll_over *= 10;
    const i64 round_the_back = roll_over - from + to;
    return round_the_back < roll_over / 16 ? round_the_back : to - from;
}

}  // namespace waka::search
