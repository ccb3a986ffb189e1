#include "cabinet/controls/control.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace waka::cabinet {
namespace {

/// Keys with consecutive USB usage numbers, named for their legends on a US keyboard.
struct KeyRun {
    u16 first;
    std::string_view names;
};
constexpr u16 kFirstModifierKey = 224;
constexpr u16 kKeyCodes = 512;
constexpr auto kKeyRuns = std::to_array<KeyRun>({
    {4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0"},
    {40, "enter escape backspace tab space minus equals left-bracket right-bracket backslash"},
    {51, "semicolon apostrophe backquote comma period slash caps-lock"},
    {58, "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12 print-screen scroll-lock pause"},
    {73, "insert home page-up delete end page-down right left down up num-lock"},
    {84, "keypad-divide keypad-multiply keypad-minus keypad-plus keypad-enter keypad-1 keypad-2 keypad-3"},
    {92, "keypad-4 keypad-5 keypad-6 keypad-7 keypad-8 keypad-9 keypad-0 keypad-period"},
    {kFirstModifierKey,
     "left-ctrl left-shift left-alt left-super right-ctrl right-shift right-alt right-super"},
});

constexpr std::string_view kPadInputNames =
    "a b x y back guide start left-stick-click right-stick-click left-shoulder right-shoulder "
    "dpad-up dpad-down dpad-left dpad-right left-trigger right-trigger stick-up stick-down stick-left "
    "stick-right right-stick-up right-stick-down right-stick-left right-stick-right";
constexpr u16 kFirstNumbered = static_cast<u16>(PadInput::FirstNumbered);

// By Device, and by modifier bit.
constexpr std::array<std::string_view, 4> kDevicePrefixes{"", "pad1:", "pad2:", "pad:"};
constexpr std::array<std::string_view, 4> kDeviceLabels{"", "Pad 1 ", "Pad 2 ", "Pad "};
constexpr std::array<std::string_view, 3> kModifierPrefixes{"ctrl+", "alt+", "shift+"};

std::string key_name(u16 code) {
    for (const KeyRun& run : kKeyRuns) {
        const auto names = split_words(run.names);
        if (code >= run.first && code < run.first + names.size()) return std::string(names[code - run.first]);
    }
    return fmt::format("key{}", code);
}

std::string pad_input_name(u16 code) {
    if (code >= kFirstNumbered) return fmt::format("button{}", code - kFirstNumbered + 1);
    return std::string(split_words(kPadInputNames)[code]);
}

std::optional<u16> place_among(std::string_view names, std::string_view name) {
    const auto words = split_words(names);
    const auto found = std::ranges::find(words, name);
    return found == words.end() ? std::nullopt : std::optional<u16>(found - words.begin());
}

/// The N of `prefixN`, from 1 to `most`.
std::optional<u16> number_after(std::string_view prefix, std::string_view name, u16 most) {
    const auto number =
        name.starts_with(prefix) ? parse_digits(name.substr(prefix.size()), 10) : std::nullopt;
    return number && *number >= 1 && *number <= most ? std::optional<u16>(*number) : std::nullopt;
}

std::optional<u16> key_code(std::string_view name) {
    for (const KeyRun& run : kKeyRuns) {
        if (const auto place = place_among(run.names, name)) return run.first + *place;
    }
    return number_after("key", name, kKeyCodes - 1);
}

std::optional<u16> pad_input_code(std::string_view name) {
    if (const auto number = number_after("button", name, kNumberedButtons))
        return kFirstNumbered + *number - 1;
    return place_among(kPadInputNames, name);
}

}  // namespace

u8 Control::modifier_bit() const {
    constexpr std::array<u8, 4> kBits{modifier::kCtrl, modifier::kShift, modifier::kAlt, 0};
    return is_key() && code >= kFirstModifierKey && code < kFirstModifierKey + 8 ? kBits[code % 4] : 0;
}

std::string name_of(Control control) {
    std::string name(kDevicePrefixes[static_cast<u8>(control.device)]);
    for (std::size_t bit = 0; bit < kModifierPrefixes.size(); ++bit) {
        if ((control.modifiers >> bit & 1) != 0) name += kModifierPrefixes[bit];
    }
    return name + (control.is_key() ? key_name(control.code) : pad_input_name(control.code));
}

std::optional<Control> parse_control(std::string_view text) {
    const std::string lowered = lower_case(trim(text));
    std::string_view rest = lowered;
    const auto take = [&rest](std::string_view prefix) {
        const bool found = rest.starts_with(prefix);
        if (found) rest.remove_prefix(prefix.size());
        return found;
    };
    Control control;
    for (std::size_t device = 1; device < kDevicePrefixes.size() && control.is_key(); ++device) {
        if (take(kDevicePrefixes[device])) control.device = static_cast<Control::Device>(device);
    }
    while (control.is_key()) {
        const auto prefix = std::ranges::find_if(kModifierPrefixes, take);
        if (prefix == kModifierPrefixes.end()) break;
        control.modifiers |= 1 << (prefix - kModifierPrefixes.begin());
    }
    const auto code = control.is_key() ? key_code(rest) : pad_input_code(rest);
    if (!code) return std::nullopt;
    control.code = *code;
    return control;
}

std::string label_of(Control control) {
    std::string words = control.is_key() ? name_of(control) : pad_input_name(control.code);
    std::ranges::replace(words, '-', ' ');
    for (std::size_t i = 0; i < words.size(); ++i) {
        const bool starts_word = i == 0 || words[i - 1] == '+' || (words[i - 1] == ' ' && control.is_key());
        if (starts_word && words[i] >= 'a' && words[i] <= 'z') words[i] += 'A' - 'a';
    }
    return std::string(kDeviceLabels[static_cast<u8>(control.device)]) + words;
}

}  // namespace waka::cabinet
