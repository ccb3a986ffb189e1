#pragma once

#include "board/rom_image.hpp"

namespace waka::test {

/// A program that runs from RAM in interrupt mode `seed % 3`, and writes to tiles, sprites, flip and sound
/// every few T-states. So writes fall between the beam's fetches, in each sound slot and around VBLANK.
/// Every fourth seed starves the watchdog.
board::RomImage restless_image(u32 seed);

}  // namespace waka::test
