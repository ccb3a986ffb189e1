#pragma once

#include "board/machine.hpp"
#include "ghosts/facts.hpp"

namespace waka::ghosts {

/// How one ghost, in one mode, departs from the written rules.
struct Deviation {
    bool own_target = false;
    bool own_steering = false;  // it does not always take the way that is nearest to its target
};

class Deviations {
public:
    [[nodiscard]] Deviation& of(Ghost ghost, Mode mode) {
        return all_[index_of(ghost)][static_cast<int>(mode)];
    }
    [[nodiscard]] Deviation of(Ghost ghost, Mode mode) const {
        return all_[index_of(ghost)][static_cast<int>(mode)];
    }

    [[nodiscard]] bool any() const;

    /// Compares the rules with a choice that ended a frame in play. `aimed` is absent if no target was seen.
    void note(const RamDump& ram, Ghost ghost, std::optional<Tile> aimed);

private:
    std::array<std::array<Deviation, kModeNames.size()>, 4> all_{};
};

/// Makes each ghost choose in some 200 scenes, on a copy of a machine in play, and adds what differs.
/// False if the program did not play along, so that it is worth trying again later.
bool try_rules(const board::Machine& machine, Deviations& found);

}  // namespace waka::ghosts
