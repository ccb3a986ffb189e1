#pragma once

#include "board/video/picture.hpp"

namespace waka::media {

/// RGB bytes, top row first.
struct Image {
    int width = 0;
    int height = 0;
    Bytes rgb;

    bool operator==(const Image&) const = default;
};

/// The picture as the game's monitor shows it, each pixel as a square of `scale` by `scale`.
Image to_image(const board::Picture& picture, int scale = 1);

/// From rows of 0xAARRGGBB words, turned clockwise by `turn` degrees.
Image from_argb(std::span<const u32> pixels, int width, int turn = 0);

/// Those rows, turned so. After a quarter turn they are as wide as they were high.
std::vector<u32> turned(std::span<const u32> pixels, int width, int turn);
constexpr bool is_sideways(int turn) { return turn % 180 != 0; }

}  // namespace waka::media
