#pragma once

#include <array>
#include <vector>

#include "cabinet/controls/control.hpp"
#include "cabinet/controls/panel.hpp"
#include "cabinet/notices.hpp"
#include "frontends/player/window.hpp"

namespace waka::player {

struct ControlChange {
    cabinet::Control control;
    bool down;
};

/// Game controllers, and plain joysticks such as arcade encoders, as they come and go.
/// Each new one goes to the player who has fewer.
class Pads {
public:
    explicit Pads(cabinet::Notices& notices);

    /// The presses and releases that an event amounts to. A pad that is unplugged lets go of everything.
    std::vector<ControlChange> handle(const SDL_Event& event, double dead_zone);

private:
    struct Pad {
        SDL_JoystickID id;
        cabinet::Control::Device player;
        Owned<SDL_GameController> controller{nullptr, SDL_GameControllerClose};
        Owned<SDL_Joystick> joystick{nullptr, SDL_JoystickClose};  // if SDL does not know its layout
        std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};
        std::array<cabinet::AnalogueStick, 2> sticks{};
        u64 held = 0;  // a bit for each PadInput

        void set(cabinet::PadInput input, int offset, bool down);
        void move(int axis, Sint16 position, double dead_zone);
        void apply(const SDL_Event& event, double dead_zone);
    };

    void plug_in(int index);

    cabinet::Notices& notices_;
    std::vector<Pad> pads_;
};

}  // namespace waka::player
