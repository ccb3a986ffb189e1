#pragma once

#include <string>

#include "media/image.hpp"
#include "search/grid.hpp"

namespace waka::search {

/// A map with an arrow for the way by which each cell is first left, and below it the turns in order.
std::string route_as_text(std::span<const Cell> cells);

/// The route over the game's picture, from green through yellow to red, with every fifth turn numbered.
media::Image route_as_image(std::span<const Cell> cells, const board::Picture& picture);

}  // namespace waka::search
