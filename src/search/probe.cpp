#include "search/probe.hpp"

#include <algorithm>
#include <limits>

#include "search/random.hpp"
#include "support/crc32.hpp"

namespace waka::search {
namespace {

namespace button = board::button;

constexpr u64 kProbeFrames = 384;
constexpr u64 kStepFrames = 8;

/// Places shortly before `avoid` came true were probably doomed. How shortly depends on the game, so it
/// varies.
constexpr u64 kLeastMargin = 16, kMostMargin = 160;

constexpr u64 kShortestHold = 6;
constexpr std::array<u64, 3> kLongestHolds{24, 40, 72};

/// Clockwise, for player 1 and player 2.
constexpr std::array<board::Buttons, 4> kStick{button::kUp, button::kRight, button::kDown, button::kLeft};
constexpr std::array<board::Buttons, 4> kStick2{button::kUp2, button::kRight2, button::kDown2,
                                                button::kLeft2};

/// These stay as they are; every other button is let go.
constexpr board::Buttons kSwitches = button::kCocktail | button::kService | button::kRackTest;

/// Mostly quarter turns, since going back and forth gets nowhere.
void add_random_moves(std::vector<Move>& moves, const board::State& from, Random& random) {
    const board::Buttons switches = from.buttons & kSwitches;
    const u64 longest = kLongestHolds[random.below(kLongestHolds.size())];
    u64 way = random.below(4);
    for (u64 offset = 0; offset < kProbeFrames; offset += random.between(kShortestHold, longest)) {
        const board::Buttons second = (switches & button::kCocktail) != 0 ? kStick2[way] : 0;
        const auto buttons = static_cast<board::Buttons>(switches | kStick[way] | second);
        if (offset > 0 || buttons != from.buttons) moves.push_back({from.frame + offset, buttons});
        way = (way + (random.below(8) == 0 ? 2 : 1 + 2 * random.below(2))) % 4;
    }
}

/// `trail` starts with the probe's origin, for which this gives null. Its places have no moves yet.
SharedPlace share(std::span<const Place> trail, const Place& place, const Route& route) {
    if (&place == trail.data()) return nullptr;
    const auto shared = std::make_shared<Place>(place);
    shared->moves = route.until(place.state.frame).moves;
    return shared;
}

}  // namespace

Merit Place::merit(Aim aim) const {
    switch (aim) {
        case Aim::Value: return {value.value_or(std::numeric_limits<i64>::min()), novelty.score()};
        case Aim::Novelty: return {novelty.score(), 0};
        case Aim::Survival: break;
    }
    return {static_cast<i64>(state.frame), 0};
}

Finding run_probe(Runner& runner, const Probe& probe) {
    const Place& origin = *probe.from;
    Random random(probe.seed);
    Route route{origin.moves};
    add_random_moves(route.moves, origin.state, random);
    runner.restore(origin.state);

    thread_local std::vector<Place> trail;  // too large to allocate afresh
    trail.assign(1, {origin.state, origin.novelty, origin.value});
    Finding finding{};
    expr::Value value = origin.value;
    while (finding.frames_run < kProbeFrames) {
        finding.verdict = runner.follow(route.moves, runner.state().frame + 1);
        ++finding.frames_run;
        if (finding.verdict != Verdict::Open) break;
        if (const expr::Value now = runner.value()) value = now;
        if (value > (finding.peak ? finding.peak->first : origin.value))
            finding.peak = {*value, runner.state().frame};
        if (finding.frames_run % kStepFrames == 0) {
            trail.push_back({runner.state(), trail.back().novelty, value});
            trail.back().novelty.add(trail[trail.size() - 2].state, runner.state());
        }
    }

    const u64 end = runner.state().frame;
    finding.route = route.until(end);
    finding.ending = finding.verdict == Verdict::Avoided ? end : u64{1} << 63 | crc32_of(runner.state().ram);
    if (finding.verdict == Verdict::Avoided) {
        const u64 margin = random.between(kLeastMargin, kMostMargin);
        while (trail.size() > 1 && trail.back().state.frame + margin > end) trail.pop_back();
    }
    for (const Aim aim : {Aim::Value, Aim::Novelty, Aim::Survival}) {
        const auto merit = [aim](const Place& place) { return place.merit(aim); };
        finding.gains[static_cast<int>(aim)] =
            share(trail, *std::ranges::max_element(trail, {}, merit), route);
    }
    finding.last = share(trail, trail.back(), route);
    return finding;
}

}  // namespace waka::search
