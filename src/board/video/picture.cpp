#include "board/video/picture.hpp"

namespace waka::board {
namespace {

/// Calls `visit` with each pixel's palette index, upright, top row first.
void for_each_upright(const Picture& picture, auto visit) {
    for (int y = 0; y < Picture::kHeight; ++y) {
        for (int band = Picture::kBands - 1; band >= 0; --band) {
            const u8* pixels = &picture.cells[band][y / 8][y % 8];
#pragma GCC unroll 8
            for (int line = 7; line >= 0; --line) visit(pixels[8 * line]);
        }
    }
}

}  // namespace

void Picture::to_rgb(std::span<u8, kWidth * kHeight * 3> out) const {
    for_each_upright(*this, [&, next = out.data()](u8 index) mutable {
        const Rgb colour = palette[index];
        *next++ = colour.red;
        *next++ = colour.green;
        *next++ = colour.blue;
    });
}

void Picture::to_argb(std::span<u32, kWidth * kHeight> out) const {
    std::array<u32, 16> words{};
    for (std::size_t i = 0; i < words.size(); ++i) {
        words[i] = 0xff000000 | palette[i].red << 16 | palette[i].green << 8 | palette[i].blue;
    }
    for_each_upright(*this, [&, next = out.data()](u8 index) mutable { *next++ = words[index]; });
}

}  // namespace waka::board
