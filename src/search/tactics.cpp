#include "search/tactics.hpp"

#include <algorithm>
#include <limits>

namespace waka::search {
namespace {

using Items = Chart::Items;
using Trails = std::vector<Trail>;

/// The beams' widths at the least effort.
constexpr std::size_t kHurryWidth = 3, kPatternWidth = 24, kSweepWidth = 24, kLureWidth = 16,
                      kChaseWidth = 48;
constexpr u64 kMostDoublings = 4, kMostScale = 8;

/// How many steps a beam goes on after its last success: an item, the first way through, a bonus.
constexpr int kBarrenSteps = 600, kStepsAfterClearing = 48, kLureSteps = 200, kChaseSteps = 32;
/// A value that rises for ever must not keep a beam going.
constexpr int kLongestLure = 600, kLongestChase = 200;

constexpr int kMostHunts = 10;

/// What a pattern weighs against a step. With turns much dearer, it circles rather than turn to the last
/// items.
constexpr int kStepsPerItem = 2, kStepsPerTurn = 4, kStepsPerLooseEnd = 14;

/// What a trail has gained beyond the worth of its items, give or take a constant. Items can wait, but a
/// bonus may not, so this comes before them.
i64 bonus_of(const Chart& chart, const Trail& trail) {
    return trail.now.gain + chart.least_gain() * chart.items_left(trail.now.state, Items::All);
}

int steps_to_item(const Expedition& expedition, const Trail& trail, Items which) {
    const bool is_one_way = expedition.gait.is_pattern && trail.heading != kNoWay;
    return expedition.chart.distance(trail.now.state, expedition.gait.player.cell(trail.now.state), which,
                                     is_one_way ? opposite(trail.heading) : kNoWay);
}

int spread_of(const Expedition& expedition, const Trail& trail) {
    return spread_of_sprites(trail.now.state, expedition.gait.player.cell(trail.now.state));
}

Judge by_bonus_and_spread(const Expedition& expedition) {
    return [&](const Trail& trail) -> Cost {
        return {-bonus_of(expedition.chart, trail), spread_of(expedition, trail)};
    };
}

/// Ends a beam some steps after its score last rose.
class Deadline {
public:
    explicit Deadline(int patience) : patience_(patience), last_step_(patience) {}

    void note(const Beam& beam, i64 score) {
        if (score <= best_) return;
        best_ = score;
        last_step_ = beam.steps() + patience_;
    }

    [[nodiscard]] bool allows(const Beam& beam) const {
        return beam.can_advance() && beam.steps() < last_step_;
    }

private:
    int patience_, last_step_;
    i64 best_ = std::numeric_limits<i64>::min();
};

/// Takes all the items that are left.
std::optional<Trail> sweep(Expedition& expedition, const Trails& starts, std::size_t width) {
    const Chart& chart = expedition.chart;
    const Gait& gait = expedition.gait;
    Beam beam(expedition, starts, width, [&](const Trail& trail) -> Cost {
        const int left = chart.items_left(trail.now.state, Items::All);
        const int steps = steps_to_item(expedition, trail, Items::All);
        const int work = gait.is_pattern ? steps + kStepsPerItem * left + kStepsPerTurn * trail.turns +
                                               kStepsPerLooseEnd * chart.loose_ends(trail.now.state)
                                         : left;
        return {gait.minds_bonuses ? -bonus_of(chart, trail) : 0, work, steps};
    });
    std::optional<Trail> best;
    Deadline deadline(kBarrenSteps);
    for (int last_step = std::numeric_limits<int>::max();
         deadline.allows(beam) && beam.steps() < last_step;) {
        for (Leg& leg : beam.advance()) {
            if (leg.end == Leg::End::Choice) {
                const int left = chart.items_left(leg.trail.now.state, Items::All);
                if (left > 0) deadline.note(beam, -left);
                beam.add(std::move(leg.trail));
            } else if (!gait.minds_bonuses) {
                return std::move(leg.trail);
            } else if (!best || leg.trail.now.gain > best->now.gain) {
                if (!best) last_step = beam.steps() + kStepsAfterClearing;
                best = std::move(leg.trail);
            }
        }
    }
    return best;
}

/// Roams near the scarce items with the sprites in tow, and spares the common ones, of which the last must
/// outlast them. Returns the best moments at which one was taken, each the head of a family.
Trails lure(Expedition& expedition, const Trails& starts, int scarce, std::size_t width) {
    const Chart& chart = expedition.chart;
    Beam beam(expedition, starts, width, [&](const Trail& trail) -> Cost {
        return {-bonus_of(chart, trail),
                2 * (spread_of(expedition, trail) + steps_to_item(expedition, trail, Items::Scarce)) -
                    chart.items_left(trail.now.state, Items::All)};
    });
    Beam takers(expedition, {}, width, by_bonus_and_spread(expedition));
    int families = 0;
    for (Deadline deadline(kLureSteps); deadline.allows(beam) && beam.steps() < kLongestLure;) {
        for (Leg& leg : beam.advance()) {
            if (leg.end != Leg::End::Choice) continue;
            if (chart.items_left(leg.trail.now.state, Items::Scarce) == scarce) {
                deadline.note(beam, bonus_of(chart, leg.trail));
                beam.add(std::move(leg.trail));
            } else {
                leg.trail.family = ++families;
                takers.add(std::move(leg.trail));
            }
        }
    }
    return takers.take_best();
}

/// Makes the most of what a scarce item has begun, without taking another.
Trails chase(Expedition& expedition, const Trails& starts, int scarce, std::size_t width) {
    const Chart& chart = expedition.chart;
    Beam beam(expedition, starts, width, by_bonus_and_spread(expedition));
    for (Deadline deadline(kChaseSteps); deadline.allows(beam) && beam.steps() < kLongestChase;) {
        for (Leg& leg : beam.advance()) {
            if (leg.end != Leg::End::Choice || chart.items_left(leg.trail.now.state, Items::Scarce) != scarce)
                continue;
            deadline.note(beam, bonus_of(chart, leg.trail));
            beam.add(std::move(leg.trail));
        }
    }
    return beam.take_best();
}

struct Hunt {
    Trails ends;    // best first
    i64 yield = 0;  // the first one's bonus since its scarce item
};

/// Takes one of the scarce items that are left, and tries again while it yields less than they usually do.
Hunt hunt(Expedition& expedition, const Trails& starts, int scarce, std::size_t scale, const Par& par) {
    const Chart& chart = expedition.chart;
    Hunt best;
    for (int tries = 0; tries < kMostHunts && !expedition.is_over(); ++tries) {
        const std::size_t wider = scale + (tries + 1) / 2;
        const Trails takers = lure(expedition, starts, scarce, kLureWidth * wider);
        Trails ends = chase(expedition, takers, scarce - 1, kChaseWidth * scale);
        if (ends.empty()) break;
        const i64 bonus = bonus_of(chart, ends.front());
        const i64 yield =
            bonus - bonus_of(chart, *std::ranges::find(takers, ends.front().family, &Trail::family));
        if (par.is_met_by(yield)) return {std::move(ends), yield};
        if (best.ends.empty() || bonus > bonus_of(chart, best.ends.front())) best = {std::move(ends), yield};
        if (yield <= 0) break;  // there may be nothing to get
    }
    return best;
}

}  // namespace

std::optional<Trail> hurry_through(Expedition& expedition, const Trail& start, u64 effort) {
    expedition.gait.minds_bonuses = false;
    const std::size_t width = expedition.gait.is_pattern ? kPatternWidth : kHurryWidth;
    return sweep(expedition, {start}, width << std::min(effort, kMostDoublings));
}

std::optional<Trail> play_well(Expedition& expedition, const Trail& start, u64 effort, Par& par) {
    expedition.gait.minds_bonuses = true;
    const std::size_t scale = std::min(1 + effort, kMostScale);
    Trails trails{start};
    for (int scarce = expedition.chart.items_left(start.now.state, Items::Scarce); scarce > 0; --scarce) {
        Hunt best = hunt(expedition, trails, scarce, scale, par);
        if (best.yield <= 0) break;  // here they are items like any other
        par.vote(best.yield);
        trails = std::move(best.ends);
        for (Trail& trail : trails) trail.family = 0;
    }
    return sweep(expedition, trails, kSweepWidth * scale);
}

}  // namespace waka::search
