#pragma once

#include <string>

#include "ghosts/lab.hpp"
#include "ghosts/observing/collisions.hpp"

/// The lab's findings in words.
namespace waka::ghosts {

/// The timers, Pac-Man and each ghost, or why there is nothing to show. Whole lines.
std::string summary(const Lab& lab);

/// The ghost's last turn: each way, its distance and what ruled it out. Whole lines.
/// If it had no alternative there, its last turn at a fork follows.
std::string why(const Lab& lab, Ghost ghost);

/// Where everybody was, and for the ghosts near Pac-Man, what each check compared. Whole lines.
std::string describe(const HalfFrame& half);

/// What to warn of after a run: that nothing was in play, or that the program follows other rules.
std::optional<std::string> caveat(const Lab& lab);

}  // namespace waka::ghosts
