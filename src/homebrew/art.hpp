#pragma once

#include "board/rom_image.hpp"
#include "host/files.hpp"

namespace waka::homebrew {

/// Fills the graphics, colour and wave chips from palette.png, tiles.png, sprites.png and waves.png in a
/// folder. Throws a UserError that names the file and the place in it.
void read_art(const Path& folder, board::RomImage& image);

}  // namespace waka::homebrew
