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

/// The upright picture, each pixel as a square of `scale` by `scale`.
Image to_image(const board::Picture& picture, int scale = 1);

/// From rows of 0xAARRGGBB words.
Image from_argb(std::span<const u32> pixels, int width);

}  // namespace waka::media
