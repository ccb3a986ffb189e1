#include "frontends/libretro/frontend.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "roms/dips.hpp"

namespace waka::libretro {
namespace {

using namespace board::button;

constexpr unsigned kMessageFrames = 600;
constexpr double kFullTilt = 32768;

// Users' option files hold these keys and values. The first value is the default.
constexpr retro_variable kTimingOption{"waka_timing", "Timing (needs a restart); board|mame"};
constexpr retro_variable kOverlayOption{"waka_overlay", "Show what the ghosts think; disabled|enabled"};
constexpr retro_variable kCabinetOption{"waka_cabinet", "Cabinet; upright|cocktail"};
constexpr retro_variable kServiceOption{"waka_service", "Service mode; disabled|enabled"};

/// RetroArch forgets a stored value that its key does not offer, so a switch with values of its own needs a
/// key of its own.
std::string key_of(const roms::Dip& dip, const roms::RomSet& set) {
    constexpr auto kValue = &roms::DipChoice::value;
    const bool usual = std::ranges::any_of(roms::dips_of({}), [&](const roms::Dip& other) {
        return other.name == dip.name && std::ranges::equal(other.choices, dip.choices, {}, kValue, kValue);
    });
    return fmt::format("waka_dip_{}{}", dip.name, usual ? "" : "_" + set.name);
}

struct PadButton {
    unsigned id;
    std::array<board::Buttons, kPads> closes;
    std::array<const char*, kPads> label;
};

constexpr auto kPadButtons = std::to_array<PadButton>({
    {RETRO_DEVICE_ID_JOYPAD_UP, {kUp, kUp}, {"Up", "Up"}},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, {kDown, kDown}, {"Down", "Down"}},
    {RETRO_DEVICE_ID_JOYPAD_LEFT, {kLeft, kLeft}, {"Left", "Left"}},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, {kRight, kRight}, {"Right", "Right"}},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, {kCoin1, kCoin2}, {"Coin", "Coin"}},
    {RETRO_DEVICE_ID_JOYPAD_START, {kStart1, kStart2}, {"Start 1 player", "Start 2 players"}},
    {RETRO_DEVICE_ID_JOYPAD_R, {kStart2, kStart2}, {"Start 2 players", "Start 2 players"}},
});

}  // namespace

void Frontend::tell(retro_log_level level, const char* text) const noexcept {
    retro_log_callback logger{};
    if (ask(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger) && logger.log != nullptr)
        logger.log(level, "%s\n", text);

    // The screen has one line for it.
    std::array<char, 512> line{};
    for (std::size_t length = 0; *text != '\0' && length + 1 < line.size(); ++text)
        line[length++] = *text == '\n' ? '.' : *text;
    retro_message message{line.data(), kMessageFrames};
    ask(RETRO_ENVIRONMENT_SET_MESSAGE, &message);
}

void Frontend::declare_options(const roms::RomSet& set) const {
    std::vector<std::pair<std::string, std::string>> switches;
    for (const roms::Dip& dip : roms::dips_of(set)) {
        const std::string_view usual = dip.chosen(set.default_dsw).value;
        std::string text = fmt::format("DIP switch: {}; {}", dip.label, usual);
        for (const roms::DipChoice& choice : dip.choices) {
            if (choice.value != usual) text += fmt::format("|{}", choice.value);
        }
        switches.emplace_back(key_of(dip, set), text);
    }
    std::vector options{kTimingOption, kOverlayOption, kCabinetOption, kServiceOption};
    for (const auto& [key, text] : switches) options.push_back({key.c_str(), text.c_str()});
    options.emplace_back();
    ask(RETRO_ENVIRONMENT_SET_VARIABLES, options.data());
}

Choices Frontend::read_options(const roms::RomSet& set) const {
    const auto is = [this](const char* key, std::string_view value) {
        retro_variable option{key, nullptr};
        return ask(RETRO_ENVIRONMENT_GET_VARIABLE, &option) && option.value != nullptr &&
               option.value == value;
    };
    Choices choices{.timing = is(kTimingOption.key, "mame") ? board::Timing::Mame : board::Timing::Board,
                    .dsw = set.default_dsw,
                    .overlay = is(kOverlayOption.key, "enabled"),
                    .cocktail = is(kCabinetOption.key, "cocktail"),
                    .service = is(kServiceOption.key, "enabled")};
    for (const roms::Dip& dip : roms::dips_of(set)) {
        const std::string key = key_of(dip, set);
        for (const roms::DipChoice& choice : dip.choices) {
            if (is(key.c_str(), choice.value)) choices.dsw = dip.with(choices.dsw, choice);
        }
    }
    return choices;
}

bool Frontend::options_changed() const {
    bool changed = false;
    return ask(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed;
}

void Frontend::declare_pads() const {
    std::vector<retro_input_descriptor> descriptors;
    for (unsigned port = 0; port < kPads; ++port) {
        for (const PadButton& button : kPadButtons)
            descriptors.push_back({port, RETRO_DEVICE_JOYPAD, 0, button.id, button.label[port]});
    }
    descriptors.emplace_back();
    ask(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, descriptors.data());
}

std::array<Pad, kPads> Frontend::read_pads() const {
    poll();
    std::array<Pad, kPads> pads{};
    for (unsigned port = 0; port < kPads; ++port) {
        for (const PadButton& button : kPadButtons) {
            if (input(port, RETRO_DEVICE_JOYPAD, 0, button.id) != 0) pads[port].held |= button.closes[port];
        }
        const auto axis = [&](unsigned id) {
            return input(port, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, id) / kFullTilt;
        };
        pads[port].x = axis(RETRO_DEVICE_ID_ANALOG_X);
        pads[port].y = axis(RETRO_DEVICE_ID_ANALOG_Y);
    }
    return pads;
}

void Frontend::declare_memory(std::span<u8> ram) const {
    const retro_memory_descriptor descriptor{
        .flags = RETRO_MEMDESC_SYSTEM_RAM, .ptr = ram.data(), .start = 0x4000, .len = ram.size()};
    retro_memory_map map{&descriptor, 1};
    ask(RETRO_ENVIRONMENT_SET_MEMORY_MAPS, &map);
}

void Frontend::present(Session& session) const {
    // Drawn even when the front end says that it wants no picture: RetroArch's screenshots crash on none.
    const retro_game_geometry size = geometry_at(session.choices().scale());
    video(session.draw().data(), size.base_width, size.base_height, size.base_width * sizeof(u32));

    for (std::span<const i16> rest = session.sound(); !rest.empty();) {
        const std::size_t taken = 2 * audio(rest.data(), rest.size() / 2);
        if (taken == 0 || taken > rest.size()) break;
        rest = rest.subspan(taken);
    }
}

retro_game_geometry geometry_at(int scale) {
    constexpr unsigned kWidth = board::Picture::kWidth, kHeight = board::Picture::kHeight;
    constexpr float kMonitorOnItsSide = 3.0F / 4;
    return {kWidth * scale, kHeight * scale, kWidth * kOverlayScale, kHeight * kOverlayScale,
            kMonitorOnItsSide};
}

}  // namespace waka::libretro
