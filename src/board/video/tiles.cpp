#include "board/video/tiles.hpp"

namespace waka::board {

TileRom::TileRom(const GraphicsChips& chips) {
    for (int code = 0; code < kTiles; ++code) {
        for (int at = 0; at < 64; ++at) {
            const int line = at / 8, pixel = at % 8;
            const u8 pen = pen_in(chips[tile_byte(code, line, pixel)], pixel);
            pens_[0][code][at] = pens_[1][code][63 - at] = pen;
        }
    }
}

}  // namespace waka::board
