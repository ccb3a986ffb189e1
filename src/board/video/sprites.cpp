#include "board/video/sprites.hpp"

#include "board/video/tiles.hpp"

namespace waka::board {

SpriteRom::SpriteRom(const GraphicsChips& chips) {
    for (int picture = 0; picture < kPictures; ++picture) {
        for (int at = 0; at < 256; ++at) {
            const int line = at / 16, pixel = at % 16;
            const u8 pen = pen_in(chips[sprite_byte(picture, line, pixel)], pixel);
            pens_[kMargin + picture * 256 + at] = pen;
            pens_[kMargin + (kPictures + picture) * 256 + (at ^ 15)] = pen;
        }
    }
}

}  // namespace waka::board
