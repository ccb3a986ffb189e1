#pragma once

#include "board/video/palette.hpp"
#include "board/video/sprites.hpp"
#include "board/video/tiles.hpp"

namespace waka::board {

/// The chips that pictures are made from.
struct Graphics {
    TileRom tiles;
    SpriteRom sprites;
    ColourProms colours;

    static Graphics of(const RomImage& image) {
        GraphicsChips chips = image.graphics;
        if (image.kit->unscramble_graphics != nullptr) image.kit->unscramble_graphics(chips);
        return {TileRom(chips), SpriteRom(chips), ColourProms(image)};
    }
};

}  // namespace waka::board
