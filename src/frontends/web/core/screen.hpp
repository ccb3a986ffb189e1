#pragma once

#include <vector>

#include "board/video/picture.hpp"
#include "ghosts/overlay/overlay.hpp"

namespace waka::web {

constexpr int kMostOverlayScale = 4;

/// A picture as a canvas takes it: RGBA bytes, top row first.
class Screen {
public:
    /// Without an overlay it has the board's own size, whatever `scale` is. It is turned as the monitor
    /// stands.
    void draw(const board::Picture& picture, const ghosts::Overlay* overlay, int scale);

    /// Takes any 0xffRRGGBB words.
    void show(std::vector<u32> argb, int width, int turn = 0);

    [[nodiscard]] const std::vector<u32>& pixels() const { return pixels_; }
    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return static_cast<int>(pixels_.size()) / width_; }

private:
    std::vector<u32> pixels_;
    int width_ = board::Picture::kWidth;
};

}  // namespace waka::web
