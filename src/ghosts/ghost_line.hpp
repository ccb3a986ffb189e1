#pragma once

#include <string>

#include "ghosts/watcher.hpp"

namespace waka::ghosts {

/// The watcher's frame as one JSON object, with its newline.
std::string ghost_line(const Watcher& watcher);

}  // namespace waka::ghosts
