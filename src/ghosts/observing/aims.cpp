#include "ghosts/observing/aims.hpp"

#include "ghosts/steering.hpp"

namespace waka::ghosts {
namespace {

/// In tiles. Between two choices of a ghost that moves, Pac-Man goes about one.
constexpr int kFarthestPacmanMove = 2;

bool still_applies(const Aims::Choice& choice, const RamDump& ram, Ghost ghost) {
    if (!in_play(ram) || mode(ram, ghost) != choice.mode) return false;
    // A target from before a turn could pass for one that leads him in his new direction.
    return choice.mode != Mode::Chase || (pacman_direction(ram) == choice.pacman.way &&
                                          squared_distance(pacman_tile(ram), choice.pacman.tile) <=
                                              kFarthestPacmanMove * kFarthestPacmanMove);
}

}  // namespace

Aims::Aims(board::Machine& machine) {
    watch_choices(machine);
    try_rules_if_due(machine, machine.state().dump_ram());
}

void Aims::observe(const board::Machine& machine) {
    const RamDump ram = machine.state().dump_ram();
    if (!booted(ram)) return forget_choices();  // the self-test writes to everything
    const ChoiceReader::Choices choices = reader_.read(machine, ram);
    for (const Ghost ghost : kGhosts) {
        std::optional<Choice>& latest = latest_[index_of(ghost)];
        if (const auto& choice = choices[index_of(ghost)]) {
            latest = {machine.state().shown_frame(), look_ahead(ram, ghost), choice->target, mode(ram, ghost),
                      Pose{pacman_tile(ram), pacman_direction(ram)}};
            if (choice->target && !choice->straddles_frames && in_play(ram))
                deviations_.note(ram, ghost, choice->target);
        }
        if (latest && !latest->is_outdated) latest->is_outdated = !still_applies(*latest, ram, ghost);
    }
    try_rules_if_due(machine, ram);
}

std::optional<Tile> Aims::target(const RamDump& ram, Ghost ghost) const {
    const std::optional<Tile> by_rule = ghosts::target(ram, ghost);
    if (!by_rule || !deviations_.of(ghost, mode(ram, ghost)).own_target) return by_rule;
    const std::optional<Choice>& choice = latest(ghost);
    return choice && !choice->is_outdated && still_applies(*choice, ram, ghost) ? choice->target
                                                                                : std::nullopt;
}

void Aims::forget_choices() {
    reader_ = {};
    latest_ = {};
}

void Aims::forget_program(const board::Machine& machine) {
    *this = {};
    try_rules_if_due(machine, machine.state().dump_ram());
}

void Aims::try_rules_if_due(const board::Machine& machine, const RamDump& ram) {
    const u8 game_state = byte_at(ram, address::kGameState);
    if (game_state <= tried_in_state_ || !in_play(ram)) return;
    if (frames_to_next_try_ > 0) {
        --frames_to_next_try_;
        return;
    }
    if (try_rules(machine, deviations_)) {
        tried_in_state_ = game_state;
        return;
    }
    frames_to_next_try_ = wait_after_failure_ - 1;
    wait_after_failure_ *= 2;
}

}  // namespace waka::ghosts
