#include "cabinet/viewport.hpp"

#include <algorithm>
#include <cmath>

#include "board/video/picture.hpp"

namespace waka::cabinet {
namespace {

constexpr int kPictureWidth = board::Picture::kWidth, kPictureHeight = board::Picture::kHeight;

// Keeps the enlarged picture within the 4096 pixels that any graphics card allows.
constexpr int kMostPrescale = 14;

int nearest_from_one(double value) { return std::max(1, static_cast<int>(std::lround(value))); }

Size fit(Size room, PictureShape shape) {
    const double pixel_aspect = shape.square_pixels ? 1 : 0.75 * kPictureHeight / kPictureWidth;
    for (int scale = shape.whole_scale ? room.height / kPictureHeight : 0; scale > 0; --scale) {
        const int width = nearest_from_one(scale * pixel_aspect) * kPictureWidth;
        if (width <= room.width) return {width, scale * kPictureHeight};
    }
    const double aspect = pixel_aspect * kPictureWidth / kPictureHeight;
    const double height = std::min<double>(room.height, room.width / aspect);
    return {nearest_from_one(height * aspect), nearest_from_one(height)};
}

int prescale_for(int length, int native) { return std::min((length + native - 1) / native, kMostPrescale); }

}  // namespace

PicturePoint picture_point(const Viewport& viewport, int rotation, float x, float y) {
    const Rect area = viewport.area;
    PicturePoint share{(x - static_cast<float>(area.x)) / static_cast<float>(area.width),
                       (y - static_cast<float>(area.y)) / static_cast<float>(area.height)};
    for (; rotation > 0; rotation -= 90) share = {share.y, 1 - share.x};
    return {share.x * kPictureWidth, share.y * kPictureHeight};
}

Viewport fit_viewport(Size window, PictureShape shape) {
    const auto turned = [&](Size size) {
        return shape.rotation % 180 == 0 ? size : Size{size.height, size.width};
    };
    const Size upright = fit(turned(window), shape);
    const Size shown = turned(upright);
    return {
        {(window.width - shown.width) / 2, (window.height - shown.height) / 2, shown.width, shown.height},
        upright,
        {prescale_for(upright.width, kPictureWidth), prescale_for(upright.height, kPictureHeight)},
    };
}

}  // namespace waka::cabinet
