#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "board/machine.hpp"

namespace waka::test {

/// The address of a symbol of the current built-in image. Throws if there is none.
u16 address_of(std::string_view name);

/// A board with the built-in game in it. A copy is a snapshot.
class Arcade {
public:
    explicit Arcade(board::Timing timing = board::Timing::Board, u8 dsw = board::kDefaultDsw);

    /// A one-player game at the last frame before play.
    static Arcade ready(board::Timing timing = board::Timing::Board, u8 dsw = board::kDefaultDsw);

    board::Machine machine;

    [[nodiscard]] int byte(int address) const { return machine.peek(static_cast<u16>(address)); }
    [[nodiscard]] int word(int address) const { return byte(address) | byte(address + 1) << 8; }
    void poke(int address, int value) { machine.poke(static_cast<u16>(address), static_cast<u8>(value)); }
    void poke_word(int address, int value);

    /// A decimal score from its three BCD bytes.
    [[nodiscard]] int score(int address = 0x4e80) const;

    /// Tile RAM at an upright screen tile; add 0x400 for its colour.
    static int cell(int x, int y);

    /// The letters and digits on the screen, a line for each row, with a space for anything else.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] int dots_on_screen() const;
    [[nodiscard]] bool booted() const;
    [[nodiscard]] bool in_play() const { return booted() && byte(0x4e00) != 2 && byte(0x4e04) == 3; }

    void run(int frames, board::Buttons held = 0);

    /// Holds the buttons for five frames and lets go for five.
    void press(board::Buttons buttons);

    /// Returns the frames that it took. Throws after `limit`, so that a test cannot hang.
    int run_until(const std::function<bool()>& condition, board::Buttons held = 0, int limit = 10000);

    /// Runs until `address` holds `value`.
    int run_until(int address, int value, board::Buttons held = 0);

    /// Moves Pac-Man to the centre of a tile.
    void put_pacman(int x, int y);

    /// Moves a ghost to the centre of a tile, about to leave it in a direction (0 right, 1 down, ...).
    void put_ghost(int ghost, int x, int y, int direction);

    /// Moves Pac-Man into the rock of a corner, where no ghost can come.
    void hide_pacman() { put_pacman(0, 33); }

    /// Has Pac-Man eat one dot of that tile code at once, and hides him again.
    void eat(int code);

    /// Skips levels with the rack-test switch, to the last frame before play.
    void skip_levels(int count);
};

constexpr int kDot = 0x10;
constexpr int kEnergizer = 0x14;

}  // namespace waka::test
