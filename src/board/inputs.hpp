#pragma once

#include <array>
#include <span>
#include <string_view>

#include "base/types.hpp"

namespace waka::board {

/// What is pressed or switched on, as a mask of `button` bits. The low 16 lie as Pac-Man's ports have them,
/// IN0 in the low byte and IN1 in the high one. A game's ControlPanel says where its own ports have them.
using Buttons = u32;

namespace button {
constexpr Buttons kUp = 0x0001, kLeft = 0x0002, kRight = 0x0004, kDown = 0x0008;
constexpr Buttons kRackTest = 0x0010, kCoin1 = 0x0020, kCoin2 = 0x0040, kCredit = 0x0080;
constexpr Buttons kUp2 = 0x0100, kLeft2 = 0x0200, kRight2 = 0x0400, kDown2 = 0x0800;
constexpr Buttons kService = 0x1000, kStart1 = 0x2000, kStart2 = 0x4000, kCocktail = 0x8000;

/// Those that Pac-Man lacks: six for each player, numbered from 1, and the tilt switch.
constexpr Buttons first_player(int number) { return 0x8000U << number; }
constexpr Buttons second_player(int number) { return 0x200000U << number; }
constexpr Buttons kTilt = 0x10000000, kNotOnPacMan = 0x1fff0000;
}  // namespace button

/// As input scripts spell them, by bit number.
// clang-format off
constexpr std::array<std::string_view, 29> kButtonNames{
    "up",  "left",  "right",  "down",  "rack-test", "coin1",  "coin2",  "credit",
    "up2", "left2", "right2", "down2", "service",   "start1", "start2", "cocktail",
    "button1",    "button2",    "button3",    "button4",    "button5",    "button6",
    "p2-button1", "p2-button2", "p2-button3", "p2-button4", "p2-button5", "p2-button6", "tilt",
};
// clang-format on

/// How a game's controls are wired to IN0 (the low byte of each mask) and IN1. The default is Pac-Man's.
struct ControlPanel {
    struct Wire {
        Buttons button;
        u16 bits;  // none for a control that the kit reads
    };

    u16 at_rest = 0xffff;       // a closed switch inverts its bit [MAME]
    u16 as_on_pacman = 0xffff;  // the buttons that lie where Pac-Man has them
    std::span<const Wire> others;
    bool has_diagonals = false;    // its sticks have no four-way gate
    bool has_two_players = false;  // they play at once, so even an upright cabinet has two sticks

    [[nodiscard]] constexpr u16 ports(Buttons held) const {
        u16 closed = held & as_on_pacman;
        for (const Wire& wire : others) closed |= (held & wire.button) != 0 ? wire.bits : 0;
        return at_rest ^ closed;
    }

    [[nodiscard]] constexpr Buttons fitted() const {
        Buttons all = as_on_pacman;
        for (const Wire& wire : others) all |= wire.button;
        return all;
    }
};

inline constexpr ControlPanel kPacmanPanel;

/// The eight DIP switches in the low byte. A few kits have more, which take the high byte.
using Switches = u16;

/// As Pac-Man was delivered [MAME].
constexpr u8 kDefaultDsw = 0xc9;

}  // namespace waka::board
