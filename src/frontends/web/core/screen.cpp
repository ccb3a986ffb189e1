#include "frontends/web/core/screen.hpp"

#include <algorithm>

namespace waka::web {

void Screen::draw(const board::Picture& picture, const ghosts::Overlay* overlay, int scale) {
    scale_ = overlay != nullptr ? std::clamp(scale, 1, kMostOverlayScale) : 1;
    pixels_.resize(width() * height());
    if (overlay != nullptr) {
        ghosts::draw_overlay(picture, *overlay, scale_, pixels_);
    } else {
        picture.to_argb(std::span(pixels_).first<board::Picture::kWidth * board::Picture::kHeight>());
    }
    // WebAssembly is little-endian, so red and blue change places.
    for (u32& pixel : pixels_) pixel = (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
}

}  // namespace waka::web
