#pragma once

#include <bitset>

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
    [[nodiscard]] Deviation of(Ghost ghost, Mode mode) const {
        return {own_targets_[bit_of(ghost, mode)], own_steering_};
    }
    void note_own_target(Ghost ghost, Mode mode) { own_targets_.set(bit_of(ghost, mode)); }

    [[nodiscard]] bool any() const { return own_targets_.any() || own_steering_; }

    /// Compares the rules with a choice that ended a frame in play. `aimed` is absent if no target was seen.
    void note(const RamDump& ram, Ghost ghost, std::optional<Tile> aimed);

private:
    static int bit_of(Ghost ghost, Mode mode) { return static_cast<int>(mode) * 4 + index_of(ghost); }

    std::bitset<kModeNames.size() * 4> own_targets_;
    bool own_steering_ = false;  // the ghosts share one routine, so what one shows holds for all
};

/// Makes each ghost choose in some 200 scenes, on a copy of a machine in play, and adds what differs.
/// False if the program did not play along, so that it is worth trying again later.
bool try_rules(const board::Machine& machine, Deviations& found);

}  // namespace waka::ghosts
