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
    SpriteWiring sprite_wiring;
    Monitor monitor;

    static Graphics of(const RomImage& image, const GraphicsChips& art) {
        return {TileRom(art), SpriteRom(art), ColourProms(image), image.kit->sprites, image.monitor};
    }

    /// With the first of a kit's sets of art.
    static Graphics of(const RomImage& image) {
        const auto unscramble = image.kit->unscramble_graphics;
        return of(image, unscramble != nullptr
                             ? unscramble(image.graphics).front()
                             : graphics_from([&](unsigned at) { return image.graphics[at]; }));
    }
};

}  // namespace waka::board
