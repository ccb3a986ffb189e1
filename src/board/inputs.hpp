#pragma once

#include <array>
#include <string_view>

#include "base/types.hpp"

namespace waka::board {

/// The switches that are closed, as a mask of `button` bits: IN0 in the low byte, IN1 in the high one.
using Buttons = u16;

namespace button {
constexpr Buttons kUp = 0x0001, kLeft = 0x0002, kRight = 0x0004, kDown = 0x0008;
constexpr Buttons kRackTest = 0x0010, kCoin1 = 0x0020, kCoin2 = 0x0040, kCredit = 0x0080;
constexpr Buttons kUp2 = 0x0100, kLeft2 = 0x0200, kRight2 = 0x0400, kDown2 = 0x0800;
constexpr Buttons kService = 0x1000, kStart1 = 0x2000, kStart2 = 0x4000, kCocktail = 0x8000;
}  // namespace button

/// A closed switch reads 0 [MAME].
constexpr u8 in0_of(Buttons buttons) { return static_cast<u8>(~buttons); }
constexpr u8 in1_of(Buttons buttons) { return static_cast<u8>(~buttons >> 8); }

/// As input scripts spell them, by bit number.
constexpr std::array<std::string_view, 16> kButtonNames{
    "up",  "left",  "right",  "down",  "rack-test", "coin1",  "coin2",  "credit",
    "up2", "left2", "right2", "down2", "service",   "start1", "start2", "cocktail",
};

/// The eight DIP switches, as Pac-Man was delivered [MAME].
constexpr u8 kDefaultDsw = 0xc9;

}  // namespace waka::board
