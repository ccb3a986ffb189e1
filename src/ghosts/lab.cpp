#include "ghosts/lab.hpp"

#include <algorithm>

namespace waka::ghosts {
namespace {

constexpr u64 kMissesForgiven = 2;
constexpr u64 kTurnsPerMissForgiven = 200;

}  // namespace

bool rule_may_have_changed(const Watcher& watcher, Ghost ghost) {
    const RamDump& ram = watcher.ram();
    const Glimpse& before = *watcher.before();
    const Glimpse::OfGhost& was = before.ghosts[index_of(ghost)];
    if (was.blue != is_blue(ram, ghost) || was.eyes != is_eyes(ram, ghost)) return true;
    if (was.blue && was.hit != was_hit(ram, ghost)) return true;
    // On late levels a fright starts and ends within one frame. Only the random index gives it away.
    return before.random_index != word_at(ram, address::kRandomIndex) && fright_length(ram) <= 1;
}

int Turn::open_ways() const {
    return static_cast<int>(std::ranges::count(ways, Candidate::Bar::None, &Candidate::bar));
}

std::optional<Direction> Turn::predicted() const {
    return target ? std::optional(nearest_way(ways, *target).value_or(incoming)) : std::nullopt;
}

bool Turn::follows_rules() const {
    return taken == (target ? predicted() : first_open_way(ways, taken).value_or(taken));
}

std::optional<Turn> turn_in(const Watcher& watcher, Ghost ghost) {
    if (!watcher.chose(ghost)) return std::nullopt;
    const RamDump& ram = watcher.ram();
    const Tile at = look_ahead(ram, ghost);
    const Direction incoming = direction(ram, ghost);
    return Turn{.frame = watcher.frame(),
                .mode = mode(ram, ghost),
                .tile = at,
                .incoming = incoming,
                .target = target(ram, ghost),
                .ways = candidates(ram, at, incoming),
                .taken = next_direction(ram, ghost),
                .uncertain = rule_may_have_changed(watcher, ghost)};
}

bool Tally::differs() const { return missed > kMissesForgiven + checked / kTurnsPerMissForgiven; }

void Lab::observe(u64 frame, const RamDump& ram) {
    if (frame <= watcher_.frame()) forget_from(frame);
    watcher_.observe(frame, ram);
    ever_booted_ = ever_booted_ || booted(ram);
    ever_in_play_ = ever_in_play_ || watcher_.in_play();
    if (!watcher_.in_play()) {
        turns_ = forks_ = {};
        return;
    }
    for (const Ghost ghost : kGhosts) {
        if (const auto turn = turn_in(watcher_, ghost)) note(ghost, *turn, frame >= first_uncounted_);
        if (watcher_.passed_through(ghost)) {
            pass_through_ = {frame, ghost, watcher_.before()->pacman_tile, pacman_tile(ram)};
        }
    }
    first_uncounted_ = frame + 1;
}

void Lab::forget_from(u64 frame) {
    const auto forget = [frame](auto& event) {
        if (event && event->frame >= frame) event.reset();
    };
    std::ranges::for_each(turns_, forget);
    std::ranges::for_each(forks_, forget);
    forget(pass_through_);
}

void Lab::note(Ghost ghost, const Turn& turn, bool count) {
    turns_[index_of(ghost)] = turn;
    if (turn.open_ways() > 1) forks_[index_of(ghost)] = turn;
    if (!count || turn.uncertain) return;
    Tally& tally = tallies_[index_of(ghost)][static_cast<int>(turn.mode)];
    ++tally.checked;
    if (!turn.follows_rules()) ++tally.missed;
}

Tally Lab::tally(Ghost ghost, Mode mode) const { return tallies_[index_of(ghost)][static_cast<int>(mode)]; }

Tally Lab::tally() const {
    Tally sum;
    for (const auto& of_ghost : tallies_) {
        for (const Tally& one : of_ghost) sum = {sum.checked + one.checked, sum.missed + one.missed};
    }
    return sum;
}

bool Lab::follows_other_rules() const {
    return std::ranges::any_of(
        tallies_, [](const auto& of_ghost) { return std::ranges::any_of(of_ghost, &Tally::differs); });
}

}  // namespace waka::ghosts
