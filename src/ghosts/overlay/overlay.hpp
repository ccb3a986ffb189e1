#pragma once

#include <span>

#include "board/video/picture.hpp"
#include "ghosts/lab.hpp"

namespace waka::ghosts {

constexpr int kMaxOverlayScale = 8;

/// Fills `out` with the picture at `scale` times its size, and draws the lab's view of that frame over it.
/// `out` is 224 * scale by 288 * scale upright 0xffRRGGBB words, top row first; `scale` is 1 to
/// kMaxOverlayScale, and 3 looks best. When a cocktail table turns the picture, the overlay turns with it.
void draw_overlay(const board::Picture& picture, const Lab& lab, int scale, std::span<u32> out);

/// The same without the overlay.
void draw_enlarged(const board::Picture& picture, int scale, std::span<u32> out);

}  // namespace waka::ghosts
