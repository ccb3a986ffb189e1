#pragma once

#include <array>

#include "board/video/picture.hpp"
#include "board/rom_image.hpp"

namespace waka::board {

/// The art and colour PROMs, unpacked to a byte for each 2-bit pen. Lines and pixels are the raster's:
/// upright, pixel `i` of line `j` lies `i` from the top and `j` from the right.
class Graphics {
public:
    static constexpr int kTiles = 256, kSprites = 64, kColours = 32;

    explicit Graphics(const RomImage& image);

    /// A tile's 8 lines of 8 pens; `flipped` turns it by 180 degrees.
    [[nodiscard]] const u8* tile(u8 code, bool flipped = false) const { return tiles_[flipped][code].data(); }

    /// 16 pens; `mirrored` reverses them. The 8 bytes on either side may be read too.
    [[nodiscard]] const u8* sprite_line(int picture, int line, bool mirrored = false) const {
        return &sprites_[kMargin + ((mirrored * kSprites + picture) * 16 + line) * 16];
    }

    /// The palette index of each pen in a colour. A sprite is transparent where it is 0.
    [[nodiscard]] const std::array<u8, 4>& indices(u8 colour) const { return lookup_[colour % kColours]; }

    [[nodiscard]] const Palette& palette() const { return palette_; }

private:
    static constexpr int kMargin = 8;

    std::array<std::array<std::array<u8, 64>, kTiles>, 2> tiles_{};
    std::array<u8, kMargin + 2 * kSprites * 256 + kMargin> sprites_{};
    std::array<std::array<u8, 4>, kColours> lookup_{};
    Palette palette_;
};

}  // namespace waka::board
