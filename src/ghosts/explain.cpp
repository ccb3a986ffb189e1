#include "ghosts/explain.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "ghosts/sandbox/pokes.hpp"

namespace waka::ghosts {
namespace {

std::string nothing_to_show(bool is_booted) {
    return is_booted
               ? "nothing to show: no maze is in play"
               : "nothing to show: the program is still starting, or does not keep Pac-Man's RAM layout";
}

std::string own_rules(const Deviations& deviations) {
    std::vector<std::string> cases;
    for (const Ghost ghost : kGhosts) {
        for (const Mode each : {Mode::Scatter, Mode::Chase, Mode::Eaten}) {
            if (deviations.of(ghost, each).own_target)
                cases.push_back(fmt::format("{}'s {} target", name_of(ghost), name_of(each)));
        }
    }
    if (deviations.of(Ghost::Blinky, Mode::Chase).own_steering) cases.emplace_back("steering");
    return fmt::format(
        "this program follows other rules for {}, so there the lab shows only what it really did",
        fmt::join(cases, ", "));
}

std::string other_rules(const Lab& lab) {
    if (const auto& aims = lab.watcher().aims(); aims && aims->deviations().any())
        return own_rules(aims->deviations());
    std::vector<std::string> cases;
    for (const Ghost ghost : kGhosts) {
        for (const Mode each : {Mode::Scatter, Mode::Chase, Mode::Frightened, Mode::Eaten}) {
            const Tally tally = lab.tally(ghost, each);
            if (!tally.differs()) continue;
            cases.push_back(fmt::format("{} of {}'s {} {} turns", tally.missed, name_of(ghost), tally.checked,
                                        name_of(each)));
        }
    }
    return fmt::format(
        "this program follows other rules, so its targets and paths may be wrong: {} were not as predicted",
        fmt::join(cases, ", "));
}

std::string timers_line(const RamDump& ram) {
    const Phase now = phase(ram);
    std::string line =
        fmt::format("level {}, {} dots eaten, {} ", level(ram), dots_eaten(ram), name_of(now.mode));
    line += now.frames_left ? fmt::format("for {} more frames", *now.frames_left) : "for ever";
    if (const int left = fright_frames_left(ram)) line += fmt::format(", after {} frames of fright", left);
    return line + '\n';
}

std::string ghost_row(const Watcher& watcher, Ghost ghost) {
    const RamDump& ram = watcher.ram();
    if (is_removed(ram, ghost)) return fmt::format("{:<7} removed\n", name_of(ghost));
    const std::string row = fmt::format("{:<7} {:<10} {:<7} {:<5}", name_of(ghost), name_of(mode(ram, ghost)),
                                        words_for(tile(ram, ghost)), name_of(direction(ram, ghost)));
    std::vector<std::string> notes;
    if (const auto goal = watcher.target(ghost)) notes.push_back("target " + words_for(*goal));
    if (steers(ram, ghost)) {
        notes.push_back(fmt::format("next {} at {}", name_of(next_direction(ram, ghost)),
                                    words_for(look_ahead(ram, ghost))));
    }
    if (const auto counter = house_counter(ram, ghost)) {
        notes.push_back(fmt::format("waits at {} of {} {}dots", counter->dots, counter->limit,
                                    counter->shared ? "shared " : ""));
    }
    if (ghost == Ghost::Blinky && elroy(ram) != 0) notes.push_back(fmt::format("Elroy {}", elroy(ram)));
    if (is_still(ram, actor_of(ghost))) notes.emplace_back("kept still");
    if (reversal_pending(ram, ghost)) notes.emplace_back("will reverse");
    if (tile_check_hits(ram, ghost)) notes.emplace_back("the tile check hits");
    if (pixel_check_hits(ram, ghost)) notes.emplace_back("the pixel check hits");
    if (watcher.passed_through(ghost)) notes.emplace_back("PASSED THROUGH Pac-Man in this frame");
    return fmt::format("{}\n", trim(fmt::format("{}  {}", row, fmt::join(notes, ", "))));
}

std::string_view verdict_on(const Candidate& way, const Turn& turn) {
    if (way.bar == Candidate::Bar::Behind) return "behind: a ghost never turns back by choice";
    if (way.bar == Candidate::Bar::Wall) return "wall";
    if (turn.open_ways() == 1) return "the only open way";
    if (!turn.target)
        return way.way == turn.taken && turn.mode == Mode::Frightened
                   ? "the first open way clockwise from a random one"
                   : "open";
    const Direction best = *turn.predicted();
    if (way.way == best) return "nearest";
    const int least = squared_distance(neighbour(turn.tile, best), *turn.target);
    return squared_distance(way.tile, *turn.target) == least ? "as near, but ties go up, left, down, right"
                                                             : "farther";
}

std::string account_of(const Turn& turn, Ghost ghost) {
    std::string text =
        fmt::format("frame {}: {} ({}), coming {} into {}, chose {}; {}\n", turn.frame, name_of(ghost),
                    name_of(turn.mode), name_of(turn.incoming), words_for(turn.tile), name_of(turn.taken),
                    turn.target ? "target " + words_for(*turn.target) : "no target");
    for (const Candidate& way : turn.ways) {
        const std::string distance =
            turn.target ? fmt::format("squared distance {:<5} ", squared_distance(way.tile, *turn.target))
                        : "";
        text += fmt::format("{} {:<5} {:<7} {}{}\n", way.way == turn.taken ? " >" : "  ", name_of(way.way),
                            words_for(way.tile), distance, verdict_on(way, turn));
    }
    if (turn.uncertain)
        return text + "Its mode changed in that frame, so it may have chosen by the earlier one.\n";
    if (!turn.follows_rules())
        text += "That is not what Pac-Man's rules predict: this program has its own.\n";
    return text;
}

std::string checks_on(const HalfFrame& half, Ghost ghost) {
    const HalfFrame::OfGhost& its = half.of(ghost);
    const auto verdict = [](bool hit) { return hit ? "HIT" : "miss"; };
    const Pair offset = half.offset_of(ghost);
    const std::string by_tile =
        fmt::format("compared {:04x} with {:04x}: {}", pair_of(its.tile).word(),
                    pair_of(half.pacman_tile).word(), verdict(half.tile_check_hit(ghost)));
    const std::string by_pixel = fmt::format("it is {} below him and {} to his left, as bytes: {}", offset.v,
                                             offset.h, verdict(half.pixel_check_hit(ghost)));
    return fmt::format(
        "  tile check   {0}\n  pixel check  {1}\n  {2}x{2} boxes    would {3}\n{4}",
        its.tile_compared ? by_tile : "did not run", its.pixels_compared ? by_pixel : "did not run", kBoxSide,
        half.boxes_overlap(ghost) ? "HIT" : "miss", its.swapped ? "  the two have just SWAPPED tiles\n" : "");
}

}  // namespace

std::string summary(const Lab& lab) {
    const Watcher& watcher = lab.watcher();
    const RamDump& ram = watcher.ram();
    if (!watcher.in_play()) return nothing_to_show(booted(ram)) + '\n';
    std::string text = timers_line(ram);
    text += fmt::format("{:<7} {:<10} {:<7} {}\n", "pacman",
                        dying(ram)                     ? "dying"
                        : is_still(ram, Actor::Pacman) ? "still"
                                                       : "",
                        words_for(pacman_tile(ram)), name_of(pacman_direction(ram)));
    for (const Ghost ghost : kGhosts) text += ghost_row(watcher, ghost);
    if (lab.follows_other_rules()) text += other_rules(lab) + '\n';
    return text;
}

std::string why(const Lab& lab, Ghost ghost) {
    const Watcher& watcher = lab.watcher();
    if (!watcher.in_play()) return nothing_to_show(booted(watcher.ram())) + '\n';
    const std::optional<Turn>& turn = lab.last_turn(ghost);
    if (!turn) {
        return fmt::format("{} has not chosen a turn lately{}\n", name_of(ghost),
                           steers(watcher.ram(), ghost) ? "" : ": in the house, ghosts follow a script");
    }
    std::string text = account_of(*turn, ghost);
    if (watcher.aims() && watcher.aims()->deviations().of(ghost, turn->mode).own_target && turn->target)
        text += "That is the target that it really used: this program has its own rule for it.\n";
    if (const auto& fork = lab.last_fork(ghost); fork && fork->frame != turn->frame) {
        text += "Its last choice at a fork:\n" + account_of(*fork, ghost);
    }
    return text;
}

std::string describe(const HalfFrame& half) {
    const auto row_start = [](std::string_view name, Tile tile, Pair pixels) {
        return fmt::format("{:<7} tile {:<7} pixel {:<9}", name, words_for(tile),
                           words_for(screen_pixel(pixels)));
    };
    std::string text = fmt::format("frame {}, half-frame {}: the checks {}\n{}\n", half.frame, half.half,
                                   half.hit ? fmt::format("hit {}", name_of(*half.hit)) : "found nothing",
                                   trim(row_start("pacman", half.pacman_tile, half.pacman_pixels)));
    for (const Ghost ghost : kGhosts) {
        const HalfFrame::OfGhost& its = half.of(ghost);
        if (!its.is_in_maze && half.hit != ghost) continue;
        text += fmt::format("{}\n", trim(row_start(name_of(ghost), its.tile, its.pixels)));
        if (ghost == half.nearest() || half.boxes_overlap(ghost)) text += checks_on(half, ghost);
    }
    return text;
}

std::optional<std::string> caveat(const Lab& lab) {
    if (!lab.ever_in_play()) return nothing_to_show(lab.ever_booted());
    return lab.follows_other_rules() ? std::optional(other_rules(lab)) : std::nullopt;
}

}  // namespace waka::ghosts
