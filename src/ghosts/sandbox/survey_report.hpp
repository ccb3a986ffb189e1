#pragma once

#include <string>

#include "ghosts/sandbox/survey.hpp"

/// The maps for a terminal, and as one line of JSON. Whole lines.
namespace waka::ghosts {

std::string summary(const MazeMap& map);
std::string summary(const DangerMap& danger);

/// The maze with a character for each tile, and their key.
std::string chart_of(const MazeMap& map);
std::string chart_of(const DangerMap& danger);

std::string json_of(const MazeMap& map);
std::string json_of(const DangerMap& danger);

}  // namespace waka::ghosts
