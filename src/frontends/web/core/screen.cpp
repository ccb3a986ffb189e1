#include "frontends/web/core/screen.hpp"

#include <algorithm>

#include "media/image.hpp"

namespace waka::web {

void Screen::draw(const board::Picture& picture, const ghosts::Overlay* overlay, int scale) {
    scale = overlay != nullptr ? std::clamp(scale, 1, kMostOverlayScale) : 1;
    pixels_.resize(board::Picture::kWidth * scale * board::Picture::kHeight * scale);
    if (overlay != nullptr) {
        ghosts::draw_overlay(picture, *overlay, scale, pixels_);
    } else {
        picture.to_argb(std::span(pixels_).first<board::Picture::kWidth * board::Picture::kHeight>());
    }
    show(std::move(pixels_), board::Picture::kWidth * scale, picture.turn);
}

void Screen::show(std::vector<u32> argb, int width, int turn) {
    width_ = media::is_sideways(turn) ? static_cast<int>(argb.size()) / width : width;
    pixels_ = turn != 0 ? media::turned(argb, width, turn) : std::move(argb);
    // WebAssembly is little-endian, so red and blue change places.
    for (u32& pixel : pixels_) pixel = (pixel & 0xff00ff00) | (pixel >> 16 & 0xff) | (pixel & 0xff) << 16;
}

}  // namespace waka::web
