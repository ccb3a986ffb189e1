#pragma once

#include "cabinet/controls/bindings.hpp"

namespace waka::cabinet {

/// The controls of a cabinet that anybody may walk up to. Only the game's own work at a touch, and the few
/// other things take a hold that nobody makes by chance.
class Kiosk {
public:
    enum class Request : u8 { None, Quit, Menu, PreviousGame, NextGame };

    static constexpr int kLongHold = 180, kSwitchHold = 90;  // in frames

    static bool allows(Action action);

    /// One frame's time has passed. `is_idle`: nobody is playing, or has paid to. A hold asks only once.
    Request tick(const HeldActions& held, bool is_idle);

private:
    Request held_for_ = Request::None;
    int frames_held_ = 0;
};

}  // namespace waka::cabinet
