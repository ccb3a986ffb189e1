#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "board/inputs.hpp"
#include "cabinet/controls/control.hpp"

namespace waka::cabinet {

enum class Action : u8 {
    // clang-format off
    Up, Down, Left, Right, Coin1, Start1,
    Up2, Down2, Left2, Right2, Coin2, Start2,
    Button1, Button2, Button3, Button4, Button5, Button6,
    P2Button1, P2Button2, P2Button3, P2Button4, P2Button5, P2Button6,
    Credit, RackTest, Service, Reset,
    Menu, Pause, FrameAdvance, Rewind, FastForward, SaveState, LoadState, PreviousSlot, NextSlot,
    RestartLevel, Slower, Faster,
    GoOn, UndoLoad, SaveRecording, Screenshot, SaveVideo, Ghosts, NextGhost, HalfFrame, HalfFrameBack,
    Debugger, FullScreen, ZoomOut, ZoomIn,
    VolumeDown, VolumeUp, Mute, Quit,
    // clang-format on
};

struct ActionInfo {
    Action action;
    std::string_view name;  // in the settings
    std::string_view label;
    std::string_view default_controls;
    board::Buttons button = 0;  // what it holds down on the control panel
};

// clang-format off
constexpr auto kActions = std::to_array<ActionInfo>({
    {Action::Up,            "up",             "Up",               "up pad1:dpad-up pad1:stick-up",          board::button::kUp},
    {Action::Down,          "down",           "Down",             "down pad1:dpad-down pad1:stick-down",    board::button::kDown},
    {Action::Left,          "left",           "Left",             "left pad1:dpad-left pad1:stick-left",    board::button::kLeft},
    {Action::Right,         "right",          "Right",            "right pad1:dpad-right pad1:stick-right", board::button::kRight},
    {Action::Coin1,         "coin1",          "Coin",             "5 pad1:back pad1:button1",               board::button::kCoin1},
    {Action::Start1,        "start1",         "Start",            "1 pad1:start pad1:button2",              board::button::kStart1},
    {Action::Up2,           "up2",            "Player 2 up",      "r pad2:dpad-up pad2:stick-up",           board::button::kUp2},
    {Action::Down2,         "down2",          "Player 2 down",    "f pad2:dpad-down pad2:stick-down",       board::button::kDown2},
    {Action::Left2,         "left2",          "Player 2 left",    "d pad2:dpad-left pad2:stick-left",       board::button::kLeft2},
    {Action::Right2,        "right2",         "Player 2 right",   "g pad2:dpad-right pad2:stick-right",     board::button::kRight2},
    {Action::Coin2,         "coin2",          "Player 2 coin",    "6 pad2:back pad2:button1",               board::button::kCoin2},
    {Action::Start2,        "start2",         "Player 2 start",   "2 pad2:start pad2:button2",              board::button::kStart2},
    {Action::Button1,       "button1",        "Button 1",         "z pad1:a pad1:button3",                  board::button::first_player(1)},
    {Action::Button2,       "button2",        "Button 2",         "x pad1:b",                               board::button::first_player(2)},
    {Action::Button3,       "button3",        "Button 3",         "v",                                      board::button::first_player(3)},
    {Action::Button4,       "button4",        "Button 4",         "b",                                      board::button::first_player(4)},
    {Action::Button5,       "button5",        "Button 5",         "n",                                      board::button::first_player(5)},
    {Action::Button6,       "button6",        "Button 6",         "j",                                      board::button::first_player(6)},
    {Action::P2Button1,     "p2_button1",     "Player 2 button 1", "a pad2:a pad2:button3",                board::button::second_player(1)},
    {Action::P2Button2,     "p2_button2",     "Player 2 button 2", "s pad2:b",                             board::button::second_player(2)},
    {Action::P2Button3,     "p2_button3",     "Player 2 button 3", "q",                                    board::button::second_player(3)},
    {Action::P2Button4,     "p2_button4",     "Player 2 button 4", "w",                                    board::button::second_player(4)},
    {Action::P2Button5,     "p2_button5",     "Player 2 button 5", "e",                                    board::button::second_player(5)},
    {Action::P2Button6,     "p2_button6",     "Player 2 button 6", "y",                                    board::button::second_player(6)},
    {Action::Credit,        "credit",         "Service credit",   "9",                                      board::button::kCredit},
    {Action::RackTest,      "rack_test",      "Rack test switch", "f1"},
    {Action::Service,       "service",        "Service switch",   "f2"},
    {Action::Reset,         "reset",          "Reset",            "f3"},
    {Action::Menu,          "menu",           "Menu",             "tab pad:y pad:guide pad:button4"},
    {Action::Pause,         "pause",          "Pause",            "p pad:x"},
    {Action::FrameAdvance,  "frame_advance",  "One frame",        "shift+p"},
    {Action::Rewind,        "rewind",         "Rewind",           "backspace pad:left-shoulder"},
    {Action::FastForward,   "fast_forward",   "Fast forward",     "page-down pad:right-shoulder"},
    {Action::SaveState,     "save_state",     "Save state",       "shift+f7"},
    {Action::LoadState,     "load_state",     "Load state",       "f7"},
    {Action::PreviousSlot,  "previous_slot",  "Previous slot",    "f6"},
    {Action::NextSlot,      "next_slot",      "Next slot",        "f8"},
    {Action::RestartLevel,  "restart_level",  "Restart the level", "t pad:left-trigger"},
    {Action::Slower,        "slower",         "Slower",           "comma"},
    {Action::Faster,        "faster",         "Faster",           "period"},
    {Action::GoOn,          "go_on",          "Last game",        "f5"},
    {Action::UndoLoad,      "undo_load",      "Undo a load",      "shift+f5"},
    {Action::SaveRecording, "save_recording", "Save recording",   "f9"},
    {Action::Screenshot,    "screenshot",     "Screenshot",       "f12"},
    {Action::SaveVideo,     "save_video",     "Save video",       "shift+f12"},
    {Action::Ghosts,        "ghosts",         "Ghost overlay",    "f4"},
    {Action::NextGhost,     "next_ghost",     "One ghost alone",  "shift+f4"},
    {Action::HalfFrame,     "half_frame",     "Half a frame",     "h"},
    {Action::HalfFrameBack, "half_frame_back", "Half a frame back", "shift+h"},
    {Action::Debugger,      "debugger",       "Debugger",         "backquote"},
    {Action::FullScreen,    "full_screen",    "Full screen",      "alt+enter f11"},
    {Action::ZoomOut,       "zoom_out",       "Zoom out",         "ctrl+minus"},
    {Action::ZoomIn,        "zoom_in",        "Zoom in",          "ctrl+equals"},
    {Action::VolumeDown,    "volume_down",    "Volume down",      "minus"},
    {Action::VolumeUp,      "volume_up",      "Volume up",        "equals"},
    {Action::Mute,          "mute",           "Mute",             "f10"},
    {Action::Quit,          "quit",           "Quit",             "escape"},
});
// clang-format on

constexpr const ActionInfo& info_of(Action action) { return kActions[static_cast<u8>(action)]; }

constexpr std::size_t kMostControlsPerAction = 16;

/// Which controls do what.
class Bindings {
public:
    /// The defaults.
    Bindings();

    [[nodiscard]] const std::vector<Control>& operator[](Action action) const {
        return controls_[static_cast<u8>(action)];
    }

    void clear(Action action) { controls_[static_cast<u8>(action)].clear(); }

    /// Only its keys, or only its pad inputs.
    void clear(Action action, bool keys);

    /// Adds a control, taking it away from the action that had it, which is returned.
    std::optional<Action> add(Action action, Control control);

    /// The same, in place of the action's other keys, or of its other pad inputs.
    std::optional<Action> replace(Action action, Control control);

    /// What a press does, given the modifiers that were down. The binding that asks for the most of
    /// them wins; others are ignored, since cabinet encoders send Ctrl, Alt and Shift for their buttons.
    [[nodiscard]] std::optional<Action> action_for(Control pressed) const;

    /// The label of its first key, or nothing.
    [[nodiscard]] std::string key_label(Action action) const;

    bool operator==(const Bindings&) const = default;

private:
    std::array<std::vector<Control>, kActions.size()> controls_;
};

/// Remembers what each press did, so that its release undoes it whatever has changed in between.
class HeldActions {
public:
    void press(Control control, Action action);
    void release(Control control);
    void release_all() { held_.clear(); }

    [[nodiscard]] bool holds(Action action) const;
    [[nodiscard]] board::Buttons buttons() const;

private:
    std::vector<std::pair<Control, Action>> held_;
};

}  // namespace waka::cabinet
