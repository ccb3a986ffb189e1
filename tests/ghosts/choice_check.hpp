#pragma once

#include <string>
#include <vector>

#include "ghosts/lab.hpp"

namespace waka::ghosts {

/// A choice as the CPU's registers showed it.
struct LoggedChoice {
    Tile tile;
    Direction incoming;
    std::optional<Tile> target;
    std::optional<Direction> first_try;  // of a random choice
    Direction taken;
};

/// Compares the choices that the lab sees in RAM with those that the program really made.
struct ChoiceCheck {
    /// `logged` is the ghost's choice in the watcher's frame, if it made one.
    void compare(const Watcher& watcher, Ghost ghost, const std::optional<LoggedChoice>& logged);

    std::size_t predicted = 0;
    /// Missed, but only in frames for which the lab says that RAM cannot tell.
    std::size_t excused = 0;
    std::vector<std::string> faults;
};

}  // namespace waka::ghosts
