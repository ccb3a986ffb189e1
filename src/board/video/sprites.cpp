#include "board/video/graphics.hpp"

namespace waka::board {
namespace {

/// A byte holds four pixels: their high bits in its top nibble, their low bits in the bottom one.
u8 pen_in(u8 byte, int pixel) { return (byte >> (7 - pixel % 4) & 1) << 1 | (byte >> (3 - pixel % 4) & 1); }

/// The levels that the resistors (1k, 470 and 220 ohms; blue has no 1k) give into an ideal load.
Rgb colour_of(u8 byte) {
    constexpr std::array<u8, 8> kThreeBits{0, 33, 71, 104, 151, 184, 222, 255};
    constexpr std::array<u8, 4> kTwoBits{0, 81, 174, 255};
    return {kThreeBits[byte & 7], kThreeBits[byte >> 3 & 7], kTwoBits[byte >> 6]};
}

}  // namespace

Graphics::Graphics(const RomImage& image) {
    for (int code = 0; code < kTiles; ++code) {
        for (int at = 0; at < 64; ++at) {
            const int line = at / 8, pixel = at % 8;
            const u8 pen = pen_in(image.graphics[16 * code + line + (pixel < 4 ? 8 : 0)], pixel);
            tiles_[0][code][at] = tiles_[1][code][63 - at] = pen;
        }
    }
    constexpr std::array kStrips{8, 16, 24, 0};
    for (int picture = 0; picture < kSprites; ++picture) {
        for (int at = 0; at < 256; ++at) {
            const int line = at / 16, pixel = at % 16;
            const int byte = 0x1000 + 64 * picture + kStrips[pixel / 4] + line % 8 + 32 * (line / 8);
            const u8 pen = pen_in(image.graphics[byte], pixel);
            sprites_[kMargin + picture * 256 + at] = pen;
            sprites_[kMargin + (kSprites + picture) * 256 + (at ^ 15)] = pen;
        }
    }
    for (int at = 0; at < kColours * 4; ++at) lookup_[at / 4][at % 4] = image.lookup[at] & 0x0f;
    for (std::size_t index = 0; index < palette_.size(); ++index)
        palette_[index] = colour_of(image.palette[index]);
}

}  // namespace waka::board
