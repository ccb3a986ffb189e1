#pragma once

#include "replay/timeline.hpp"

namespace waka::lab {

/// Puts in coins and presses start, as the program asks for them, and plays on to the first frame of the
/// maze. A game that is under way goes on instead. False if no maze comes, as in a program with another RAM
/// layout,
/// or if it was too late to skip to `level`.
bool start_game(replay::Timeline& timeline, int level = 1);

}  // namespace waka::lab
