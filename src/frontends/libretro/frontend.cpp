#include "frontends/libretro/frontend.hpp"

#include "media/image.hpp"

namespace waka::libretro {
namespace {

using namespace board::button;

constexpr unsigned kMessageFrames = 600;
constexpr double kFullTilt = 32768;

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
    {RETRO_DEVICE_ID_JOYPAD_B, {first_player(1), second_player(1)}, {"Button 1", "Button 1"}},
    {RETRO_DEVICE_ID_JOYPAD_A, {first_player(2), second_player(2)}, {"Button 2", "Button 2"}},
    {RETRO_DEVICE_ID_JOYPAD_Y, {first_player(3), second_player(3)}, {"Button 3", "Button 3"}},
    {RETRO_DEVICE_ID_JOYPAD_X, {first_player(4), second_player(4)}, {"Button 4", "Button 4"}},
    {RETRO_DEVICE_ID_JOYPAD_L, {first_player(5), second_player(5)}, {"Button 5", "Button 5"}},
    {RETRO_DEVICE_ID_JOYPAD_L2, {first_player(6), second_player(6)}, {"Button 6", "Button 6"}},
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

std::optional<Path> Frontend::save_folder() const {
    const char* folder = nullptr;
    if (!ask(RETRO_ENVIRONMENT_GET_SAVE_DIRECTORY, &folder) || folder == nullptr || *folder == '\0')
        return std::nullopt;
    return Path(folder) / "waka";
}

void Frontend::declare_pads(const board::ControlPanel& panel) const {
    std::vector<retro_input_descriptor> descriptors;
    for (unsigned port = 0; port < kPads; ++port) {
        for (const PadButton& button : kPadButtons) {
            if ((button.closes[port] & panel.fitted()) != 0)
                descriptors.push_back({port, RETRO_DEVICE_JOYPAD, 0, button.id, button.label[port]});
        }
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
    const retro_game_geometry size = geometry_at(session.choices().scale(), session.turn());
    video(session.draw().data(), size.base_width, size.base_height, size.base_width * sizeof(u32));

    for (std::span<const i16> rest = session.sound(); !rest.empty();) {
        const std::size_t taken = 2 * audio(rest.data(), rest.size() / 2);
        if (taken == 0 || taken > rest.size()) break;
        rest = rest.subspan(taken);
    }
}

retro_game_geometry geometry_at(int scale, int turn) {
    const bool is_level = media::is_sideways(turn);
    const unsigned width = is_level ? board::Picture::kHeight : board::Picture::kWidth;
    const unsigned height = is_level ? board::Picture::kWidth : board::Picture::kHeight;
    return {width * scale, height * scale, width * kOverlayScale, height * kOverlayScale,
            is_level ? 4.0F / 3 : 3.0F / 4};
}

}  // namespace waka::libretro
