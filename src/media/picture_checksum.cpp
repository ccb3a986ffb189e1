#include "media/picture_checksum.hpp"

#include <bit>

#include "base/crc32.hpp"

namespace waka::media {

using board::Picture;

u32 checksum_of(const Picture& picture) {
    constexpr std::size_t kSize = Picture::kWidth * Picture::kHeight * 3;
    Bytes rgb(kSize);
    picture.to_rgb(std::span<u8, kSize>(rgb));
    return crc32_of(rgb);
}

PictureChecksum::PictureChecksum(const board::Palette& palette, carryless::Multiply multiply)
    : multiply_(multiply) {
    const auto times = [&](u32 a, u32 b) { return carryless::reduce(multiply_(a, b)); };
    // What a term is multiplied by when that many more pixels follow it.
    const auto followed_by = [&](unsigned pixels) {
        u32 result = carryless::kOne;
        for (u32 square = carryless::kOne >> 24; pixels != 0; pixels /= 2, square = times(square, square)) {
            if (pixels % 2 != 0) result = times(result, square);
        }
        return result;
    };

    // Upright, the next raster line is one pixel earlier, and the next pixel along a line is one row later.
    const u32 black = crc32_of(std::array<u8, 3>{});
    for (int at = 0; at < 64; ++at) {
        const u32 weight = followed_by(Picture::kWidth * (7 - at % 8) + at / 8);
        for (std::size_t index = 0; index < palette.size(); ++index) {
            const board::Rgb colour = palette[index];
            pixel_terms_[at][index] =
                times(crc32_of(std::array{colour.red, colour.green, colour.blue}) ^ black, weight);
        }
    }
    const u32 next_band = followed_by(8);
    for (int cell = 0; cell < Picture::kCellsPerBand; ++cell) {
        u32 weight = followed_by(8 * Picture::kWidth * (Picture::kCellsPerBand - 1 - cell));
        for (int band = 0; band < Picture::kBands; ++band, weight = times(weight, next_band)) {
            weights_[band][cell] = weight;
        }
    }
    // A black picture: the CRC's initial ones, carried through every pixel, and its final inversion.
    checksum_ = ~times(0xffffffff, followed_by(Picture::kWidth * Picture::kHeight));
}

u32 PictureChecksum::update(const Picture& picture, const board::CellMask& changed) {
    u64 difference = 0;
    for (int band = 0; band < Picture::kBands; ++band) {
        u64 cells = first_ ? (u64{1} << Picture::kCellsPerBand) - 1 : changed[band];
        for (; cells != 0; cells &= cells - 1) {
            const int cell = std::countr_zero(cells);
            const Picture::Cell& pixels = picture.cells[band][cell];
            u32 term = 0;
#pragma GCC unroll 64
            for (int at = 0; at < 64; ++at) term ^= pixel_terms_[at][pixels[at]];
            difference ^= multiply_(term ^ terms_[band][cell], weights_[band][cell]);
            terms_[band][cell] = term;
        }
    }
    first_ = false;
    return checksum_ ^= carryless::reduce(difference);
}

}  // namespace waka::media
