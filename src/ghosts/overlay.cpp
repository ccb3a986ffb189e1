#include "ghosts/overlay.hpp"

#include <algorithm>

namespace waka::ghosts {

void draw_enlarged(const board::Picture& picture, int scale, std::span<u32> out) {
    const int width = board::Picture::kWidth * scale;
    for (int y = 0; y < board::Picture::kHeight; ++y) {
        u32* row = out.data() + y * scale * width;
        for (int x = 0; x < board::Picture::kWidth; ++x) {
            const board::Rgb c = picture.colour_at(x, y);
            std::fill_n(row + x * scale, scale, 0xff000000U | c.red << 16 | c.green << 8 | c.blue);
        }
        for (int copy = 1; copy < scale; ++copy) std::copy_n(row, width, row + copy * width);
    }
}

void draw_overlay(const board::Picture& picture, const Lab& /*lab*/, int scale, std::span<u32> out) {
    draw_enlarged(picture, scale, out);
}

}  // namespace waka::ghosts
