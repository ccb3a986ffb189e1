#include "frontends/player/pads.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "host/log.hpp"

namespace waka::player {
namespace {

using cabinet::PadInput;
using Device = cabinet::Control::Device;

static_assert(static_cast<int>(PadInput::DpadRight) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

// In the order of PadInput's directions.
constexpr std::array kHatDirections{SDL_HAT_UP, SDL_HAT_DOWN, SDL_HAT_LEFT, SDL_HAT_RIGHT};
constexpr std::array kGateDirections{board::button::kUp, board::button::kDown, board::button::kLeft,
                                     board::button::kRight};
constexpr double kTriggerPress = 0.5, kTriggerRelease = 0.3;

u64 bit_of(PadInput input, int offset) { return u64{1} << (static_cast<int>(input) + offset); }

std::string player_name(Device player) { return player == Device::Pad1 ? "Pad 1" : "Pad 2"; }

}  // namespace

Pads::Pads(cabinet::Notices& notices) : notices_(notices) {
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) log::warn("pads will not work: {}", SDL_GetError());
}

void Pads::Pad::set(PadInput input, int offset, bool down) {
    held = down ? held | bit_of(input, offset) : held & ~bit_of(input, offset);
}

void Pads::Pad::move(int axis, Sint16 position, double dead_zone) {
    axes[axis] = position / 32767.0;
    if (const int trigger = axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT; trigger >= 0) {
        const bool was_down = (held & bit_of(PadInput::LeftTrigger, trigger)) != 0;
        return set(PadInput::LeftTrigger, trigger, axes[axis] > (was_down ? kTriggerRelease : kTriggerPress));
    }
    const int stick = axis / 2;
    const double x = axes[2 * stick], y = axes[2 * stick + 1];
    const board::Buttons gate = sticks[stick].move(x, y, dead_zone);
    for (int i = 0; i < 4; ++i) set(PadInput::StickUp, 4 * stick + i, gate == kGateDirections[i]);
}

void Pads::Pad::apply(const SDL_Event& event, double dead_zone) {
    switch (event.type) {
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) break;
            set(PadInput::A, event.cbutton.button, event.cbutton.state == SDL_PRESSED);
            break;
        case SDL_CONTROLLERAXISMOTION: move(event.caxis.axis, event.caxis.value, dead_zone); break;
        // SDL reports a game controller as a joystick too.
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP:
            if (controller || event.jbutton.button >= cabinet::kNumberedButtons) break;
            set(PadInput::FirstNumbered, event.jbutton.button, event.jbutton.state == SDL_PRESSED);
            break;
        case SDL_JOYAXISMOTION:
            if (!controller && event.jaxis.axis < 2) move(event.jaxis.axis, event.jaxis.value, dead_zone);
            break;
        case SDL_JOYHATMOTION:
            if (controller) break;
            for (int i = 0; i < 4; ++i) set(PadInput::DpadUp, i, (event.jhat.value & kHatDirections[i]) != 0);
            break;
        case SDL_JOYDEVICEREMOVED: held = 0; break;
        default: break;
    }
}

void Pads::plug_in(int index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (std::ranges::find(pads_, id, &Pad::id) != pads_.end()) return;
    const bool first_has_more = 2 * std::ranges::count(pads_, Device::Pad1, &Pad::player) > std::ssize(pads_);
    Pad pad{id, first_has_more ? Device::Pad2 : Device::Pad1};
    if (SDL_IsGameController(index) == SDL_TRUE) pad.controller.reset(SDL_GameControllerOpen(index));
    if (!pad.controller) pad.joystick.reset(SDL_JoystickOpen(index));
    if (!pad.controller && !pad.joystick) return log::warn("a pad cannot be opened: {}", SDL_GetError());
    const char* name = SDL_JoystickNameForIndex(index);
    notices_.show(fmt::format("{}: {}", player_name(pad.player), name != nullptr ? name : "connected"),
                  player_name(pad.player));
    pads_.push_back(std::move(pad));
}

std::vector<ControlChange> Pads::handle(const SDL_Event& event, double dead_zone) {
    if (event.type == SDL_JOYDEVICEADDED) plug_in(event.jdevice.which);
    const bool from_a_pad = event.type >= SDL_JOYAXISMOTION && event.type <= SDL_CONTROLLERBUTTONUP;
    if (!from_a_pad || event.type == SDL_JOYDEVICEADDED) return {};
    // All of these events keep `which` in the same place.
    const auto pad = std::ranges::find(pads_, event.jdevice.which, &Pad::id);
    if (pad == pads_.end()) return {};

    const u64 before = pad->held;
    pad->apply(event, dead_zone);
    std::vector<ControlChange> changes;
    for (const bool down : {false, true}) {
        const u64 changed = down ? pad->held & ~before : before & ~pad->held;
        for (u16 code = 0; code < 64; ++code) {
            if ((changed >> code & 1) != 0) changes.push_back({{pad->player, code}, down});
        }
    }
    if (event.type == SDL_JOYDEVICEREMOVED) {
        notices_.show(player_name(pad->player) + " is unplugged", player_name(pad->player));
        pads_.erase(pad);
    }
    return changes;
}

}  // namespace waka::player
