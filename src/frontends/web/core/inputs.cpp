#include "frontends/web/core/inputs.hpp"

#include "base/text.hpp"

namespace waka::web {
namespace {

using cabinet::Action;
using cabinet::Control;

struct BrowserKeys {
    Action action;
    std::string_view keys;
};

// Function keys, Tab, Escape and the zoom are the browser's, and many keyboards have no Page Down.
// clang-format off
constexpr auto kBrowserKeys = std::to_array<BrowserKeys>({
    {Action::Coin1, "5 c"},   {Action::Pause, "p space"},   {Action::FastForward, "page-down right-bracket"},
    {Action::SaveState, "k"}, {Action::LoadState, "l"},     {Action::UndoLoad, "u"},
    {Action::Ghosts, "o"},    {Action::Mute, "m"},          {Action::FullScreen, "alt+enter"},
    {Action::RackTest},       {Action::Service},            {Action::Reset},      {Action::Menu},
    {Action::PreviousSlot},   {Action::NextSlot},           {Action::GoOn},       {Action::SaveRecording},
    {Action::Screenshot},     {Action::ZoomOut},            {Action::ZoomIn},     {Action::Quit},
    {Action::SaveVideo},      {Action::NextGhost, "g"},
});
// clang-format on

/// Time for the program to count the coin.
constexpr int kTicksFromCoinToStart = 30;

}  // namespace

Inputs::Inputs(cabinet::Cabinet& cabinet) : cabinet_(cabinet) {
    cabinet::Bindings& bindings = cabinet.settings().bindings = {};
    for (const auto& [action, keys] : kBrowserKeys) {
        bindings.clear(action, true);
        for (const std::string_view key : split_words(keys))
            bindings.add(action, *cabinet::parse_control(key));
    }
}

void Inputs::hold(Action action, bool down) {
    const Control control = cabinet_.settings().bindings[action].at(0);
    down ? cabinet_.press(control) : cabinet_.release(control);
}

void Inputs::move_stick(int player, double x, double y) {
    using namespace board::button;
    constexpr std::array kDirections{kUp, kDown, kLeft, kRight};  // in the order of PadInput's
    Stick& stick = sticks_.at(player);
    const board::Buttons before =
        std::exchange(stick.direction, stick.gate.move(x, y, cabinet_.settings().dead_zone));
    if (before == stick.direction) return;
    Control control{player == 0 ? Control::Device::Pad1 : Control::Device::Pad2,
                    static_cast<u16>(cabinet::PadInput::StickUp)};
    for (const board::Buttons direction : kDirections) {
        if (direction == before) cabinet_.release(control);
        if (direction == stick.direction) cabinet_.press(control);
        ++control.code;
    }
}

void Inputs::tap(Action action) {
    hold(action, true);
    hold(action, false);
}

void Inputs::start_game() {
    if (ticks_until_start_ > 0) return;
    tap(Action::Coin1);
    ticks_until_start_ = kTicksFromCoinToStart * cabinet::kSpeedRange.most / cabinet_.speed();
}

void Inputs::release_all() {
    cabinet_.release_all();
    sticks_ = {};
}

void Inputs::tick() {
    if (ticks_until_start_ > 0 && --ticks_until_start_ == 0) tap(Action::Start1);
}

}  // namespace waka::web
