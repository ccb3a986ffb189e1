#include "board/video/palette.hpp"

namespace waka::board {

/// The levels that the resistors (1k, 470 and 220 ohms; blue has no 1k) give into an ideal load [MAME].
Rgb colour_of(u8 byte) {
    constexpr std::array<u8, 8> kThreeBits{0, 33, 71, 104, 151, 184, 222, 255};
    constexpr std::array<u8, 4> kTwoBits{0, 81, 174, 255};
    return {kThreeBits[byte & 7], kThreeBits[byte >> 3 & 7], kTwoBits[byte >> 6]};
}

ColourProms::ColourProms(const RomImage& image) {
    for (int at = 0; at < kColours * 4; ++at) lookup_[at / 4][at % 4] = image.lookup[at] & 0x0f;
    for (std::size_t index = 0; index < palette_.size(); ++index)
        palette_[index] = colour_of(image.palette[index]);
}

}  // namespace waka::board
