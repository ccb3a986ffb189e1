#pragma once

#include "ghosts/observing/choices.hpp"
#include "ghosts/observing/trial.hpp"
#include "ghosts/sandbox/maze.hpp"

namespace waka::ghosts {

/// What a running program has shown of its targets. A small plain value, which can be kept with a snapshot.
class Aims {
public:
    /// A ghost's latest choice.
    struct Choice {
        u64 frame;
        Tile tile;                   // whose exit it chose
        std::optional<Tile> target;  // absent for a random one
        Mode mode;
        Pose pacman;
        bool is_outdated = false;  // its mode has ended, or Pac-Man has since turned or gone far
    };

    Aims() = default;

    /// Starts to watch the machine.
    explicit Aims(board::Machine& machine);

    /// Call it once at each frame's end.
    void observe(const board::Machine& machine);

    [[nodiscard]] const std::optional<Choice>& latest(Ghost ghost) const { return latest_[index_of(ghost)]; }
    [[nodiscard]] const Deviations& deviations() const { return deviations_; }

    /// The rules' target where the program follows them, and otherwise the one that it has just used.
    [[nodiscard]] std::optional<Tile> target(const RamDump& ram, Ghost ghost) const;

    /// For a machine that has jumped: it keeps what is known of the program.
    void forget_choices();
    /// For a machine whose program has changed.
    void forget_program(const board::Machine& machine);

private:
    void try_rules_if_due(const board::Machine& machine, const RamDump& ram);

    ChoiceReader reader_;
    std::array<std::optional<Choice>, 4> latest_;
    Deviations deviations_;
    u8 tried_in_state_ = 0;  // the demo, or better a game: a hack may tell the two apart
    u64 frames_to_next_try_ = 0, wait_after_failure_ = 1;
};

}  // namespace waka::ghosts
