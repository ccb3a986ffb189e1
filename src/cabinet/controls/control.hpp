#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/types.hpp"

namespace waka::cabinet {

/// The inputs of a pad. The buttons come first, in the order of SDL's game controller.
enum class PadInput : u8 {
    // clang-format off
    A, B, X, Y, Back, Guide, Start, LeftStickClick, RightStickClick, LeftShoulder, RightShoulder,
    DpadUp, DpadDown, DpadLeft, DpadRight,
    LeftTrigger, RightTrigger,
    StickUp, StickDown, StickLeft, StickRight,
    RightStickUp, RightStickDown, RightStickLeft, RightStickRight,
    FirstNumbered,  // the buttons of a joystick whose layout is unknown
    // clang-format on
};
constexpr int kNumberedButtons = 32;

namespace modifier {
constexpr u8 kCtrl = 1, kAlt = 2, kShift = 4;
}

/// Something to press: a key, with any modifiers that must be down, or an input of a pad.
struct Control {
    enum class Device : u8 { Keyboard, Pad1, Pad2, AnyPad };

    Device device = Device::Keyboard;
    /// A PadInput, or a key's USB usage number, which goes by its place and not by its legend.
    u16 code = 0;
    u8 modifiers = 0;

    [[nodiscard]] bool is_key() const { return device == Device::Keyboard; }

    /// The `modifier` bit of a Ctrl, Alt or Shift key; otherwise 0.
    [[nodiscard]] u8 modifier_bit() const;

    bool operator==(const Control&) const = default;
};

/// As the settings spell it: `up`, `shift+f7`, `pad1:start`, `pad:button3`.
std::string name_of(Control control);

/// The reverse, in any letter case.
std::optional<Control> parse_control(std::string_view text);

/// For people: "Shift+F7", "Pad 1 Start".
std::string label_of(Control control);

}  // namespace waka::cabinet
