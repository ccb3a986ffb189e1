#include "ghosts/lab.hpp"

#include <algorithm>

namespace waka::ghosts {
namespace {

constexpr u64 kMissesForgiven = 2;
constexpr u64 kTurnsPerMissForgiven = 200;

/// The choice that the program was seen to make in this frame, or null.
const Aims::Choice* seen_choice(const Watcher& watcher, Ghost ghost) {
    if (!watcher.aims() || !steers(watcher.ram(), ghost)) return nullptr;
    const std::optional<Aims::Choice>& latest = watcher.aims()->latest(ghost);
    const bool is_new = latest && latest->frame == watcher.frame();
    // A placement may have moved the ghost on since.
    return is_new && latest->tile == look_ahead(watcher.ram(), ghost) ? &*latest : nullptr;
}

/// Its mode may have changed since, later in that frame.
Mode mode_of_choice(const Aims::Choice& choice, const RamDump& ram, Ghost ghost) {
    if (!choice.target) return Mode::Frightened;
    return is_eyes(ram, ghost) ? Mode::Eaten : roaming_mode(ram, ghost);
}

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
    const Aims::Choice* seen = seen_choice(watcher, ghost);
    if (seen == nullptr && !watcher.chose(ghost)) return std::nullopt;
    const RamDump& ram = watcher.ram();
    const Tile at = look_ahead(ram, ghost);
    const Direction incoming = direction(ram, ghost);
    return Turn{.frame = watcher.frame(),
                .mode = seen != nullptr ? mode_of_choice(*seen, ram, ghost) : mode(ram, ghost),
                .tile = at,
                .incoming = incoming,
                .target = seen != nullptr ? seen->target : watcher.target(ghost),
                .ways = candidates(ram, at, incoming),
                .taken = next_direction(ram, ghost),
                .uncertain = seen == nullptr && rule_may_have_changed(watcher, ghost)};
}

bool Tally::differs() const { return missed > kMissesForgiven + checked / kTurnsPerMissForgiven; }

void Lab::observe(u64 frame, const RamDump& ram, const std::optional<Aims>& aims) {
    if (frame <= watcher_.frame()) forget_from(frame);
    watcher_.observe(frame, ram, aims);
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
    if (watcher_.aims() && watcher_.aims()->deviations().any()) return true;
    return std::ranges::any_of(
        tallies_, [](const auto& of_ghost) { return std::ranges::any_of(of_ghost, &Tally::differs); });
}

}  // namespace waka::ghosts
