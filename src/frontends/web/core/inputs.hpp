#pragma once

#include <array>

#include "cabinet/cabinet.hpp"

namespace waka::web {

/// What a browser adds to a cabinet's controls: its own keys, sticks and the buttons on the page.
class Inputs {
public:
    /// Moves the bindings off the keys that belong to the browser.
    explicit Inputs(cabinet::Cabinet& cabinet);

    /// As if its first control were held down or let go.
    void hold(cabinet::Action action, bool down);

    /// `x` grows rightward and `y` downward, from -1 to 1. `player` is 0 or 1.
    void move_stick(int player, double x, double y);

    /// Drops a coin, and then presses Start.
    void start_game();

    void release_all();

    /// One frame's time has passed.
    void tick();

private:
    struct Stick {
        cabinet::AnalogueStick gate;
        board::Buttons direction = 0;
    };

    void tap(cabinet::Action action);

    cabinet::Cabinet& cabinet_;
    std::array<Stick, 2> sticks_;
    int ticks_until_start_ = 0;
};

}  // namespace waka::web
