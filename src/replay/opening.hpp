#pragma once

#include "board/ram_dump.hpp"
#include "replay/timeline.hpp"

namespace waka::replay {

/// Puts in coins and presses start, as the program asks for them, and plays on to the first frame of the
/// maze. A game that is under way goes on instead. False if no maze comes, as in a program with another RAM
/// layout, or if it was too late to skip to `level`.
bool start_game(Timeline& timeline, int level = 1, int players = 1);

/// The RAM in the first frame of a game that is started so from power-on, if one starts.
std::optional<board::RamDump> first_maze_of(const board::Machine& machine, int level);

/// Whether games can start on another level. It asks the program, by starting two games from power-on.
bool takes_start_level(const board::Machine& machine);

/// For a game that does not.
UserError level_refusal(int level, std::string_view title);

}  // namespace waka::replay
