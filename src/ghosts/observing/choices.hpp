#pragma once

#include "board/machine.hpp"
#include "ghosts/facts.hpp"

namespace waka::ghosts {

/// Makes the machine list the writes that a ChoiceReader needs.
void watch_choices(board::Machine& machine);

/// Finds the ghosts' choices among a program's writes. It needs no address in the code, so it serves hacks
/// too.
///
/// A choice ends with a write to the ghost's next direction. Before that, a targeted one stores its target,
/// and a random one moves the random index. Reversals and the house write the next direction with neither.
class ChoiceReader {
public:
    struct Choice {
        std::optional<Tile> target;  // absent for a random one
        bool straddles_frames;       // so this frame's RAM is not what it saw
    };
    using Choices = std::array<std::optional<Choice>, 4>;

    /// Each ghost's last choice in the frame that has just ended, whose RAM is `ram`.
    Choices read(const board::Machine& machine, const RamDump& ram);

private:
    enum class Begun : u8 { Nothing, Targeted, Random, Clearing };

    Pair target_;
    Begun begun_ = Begun::Nothing;
};

}  // namespace waka::ghosts
