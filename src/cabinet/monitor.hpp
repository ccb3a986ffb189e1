#pragma once

#include <vector>

#include "board/video/picture.hpp"

/// The look of a picture tube, as two small images that a graphics card stretches over the picture. It was
/// chosen by eye, and no monitor was measured. Pixels are 0xffRRGGBB words, and strengths are in percent.
namespace waka::cabinet {

/// One row to multiply by, with `pitch` pixels for each of the upright picture's columns.
std::vector<u32> scanline_shades(int pitch, int strength);

constexpr int kGlowShrink = 4;
constexpr int kGlowWidth = board::Picture::kWidth / kGlowShrink,
              kGlowHeight = board::Picture::kHeight / kGlowShrink;

/// The light to add, upright and top row first. It must be enlarged smoothly.
std::vector<u32> glow_of(const board::Picture& picture, int strength);

}  // namespace waka::cabinet
