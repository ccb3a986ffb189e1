#include "frontends/gui/menu.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace waka::gui {
namespace {

using cabinet::Action;
using cabinet::Control;

constexpr int kFramesBeforeRepeat = 22, kFramesBetweenRepeats = 5;
constexpr int kCaptureFrames = 360;  // a player with only a pad has no Esc
constexpr int kRowsPerPageKey = 8;

/// Whether it is one of those names, whatever the modifiers and whichever the pad.
bool is_among(Control control, std::string_view names) {
    control.modifiers = 0;
    if (!control.is_key()) control.device = Control::Device::AnyPad;
    const auto words = split_words(names);
    return std::ranges::find(words, name_of(control)) != words.end();
}

}  // namespace

void Menu::open() {
    open_pages_.assign(1, {});
    if (!cabinet_.caption()) return;
    enter(PageId::Lab);
    enter(cabinet_.bench().map ? PageId::Maps : PageId::Lessons);
}

void Menu::close() {
    open_pages_.clear();
    capture_.reset();
    repeat_.reset();
    cabinet_.save_settings();
}

void Menu::enter(PageId page) {
    open_pages_.push_back({page});
    if (page == PageId::Games) list_games();
    if (page == PageId::Recordings && cabinet_.storage().data)
        recordings_ =
            cabinet::list_recordings(*cabinet_.storage().data / "recordings", cabinet_.game().set());
    if (page == PageId::Levels) setup_.dsw = cabinet_.game().dsw();
    if (const lab::Playback* playing = cabinet_.bench().lesson();
        playing != nullptr && page == PageId::Lessons)
        place().row = static_cast<int>(playing->lesson().topic - lab::all_topics().data());
    if (page == PageId::States) {
        slots_ = cabinet_.slots();
        place().row = cabinet_.slot() - 1;
    }
}

void Menu::back() {
    if (on_main_page()) return close();
    capture_.reset();
    open_pages_.pop_back();
}

Page Menu::page() {
    switch (place().page) {
        case PageId::Main: return main_page();
        case PageId::Games: return games_page();
        case PageId::States: return states_page();
        case PageId::Switches: return switches_page();
        case PageId::Controls: return controls_page();
        case PageId::Video: return video_page();
        case PageId::Sound: return sound_page();
        case PageId::Options: return options_page();
        case PageId::Cheats: return cheats_page();
        case PageId::Lab: return lab_page();
        case PageId::Lessons: return lessons_page();
        case PageId::Sandbox: return sandbox_page();
        case PageId::Maps: return maps_page();
        case PageId::Browse: return browse_page();
        case PageId::Recordings: return recordings_page();
        case PageId::Practice: return practice_page();
        case PageId::Levels: return levels_page();
        case PageId::Times: return times_page();
    }
    return {};
}

std::optional<Menu::Move> Menu::move_for(Control control) const {
    struct Meaning {
        Move move;
        std::string_view controls;
        std::optional<Action> action;  // so that a cabinet's own stick and start button work too
    };
    constexpr auto kMeanings = std::to_array<Meaning>({
        {Move::Up, "up pad:dpad-up pad:stick-up", Action::Up},
        {Move::Down, "down pad:dpad-down pad:stick-down", Action::Down},
        {Move::Left, "left pad:dpad-left pad:stick-left", Action::Left},
        {Move::Right, "right pad:dpad-right pad:stick-right", Action::Right},
        {Move::Accept, "enter keypad-enter space pad:a pad:button1", Action::Start1},
        {Move::Back, "escape backspace pad:b pad:button2", Action::Coin1},
        {Move::Clear, "delete pad:x pad:button3"},
        {Move::PageUp, "page-up pad:left-shoulder"},
        {Move::PageDown, "page-down pad:right-shoulder"},
    });
    const auto action = cabinet_.settings().bindings.action_for(control);
    if (action == Action::FullScreen && control.modifiers != 0) return std::nullopt;
    const auto by_name = std::ranges::find_if(
        kMeanings, [&](const Meaning& meaning) { return is_among(control, meaning.controls); });
    const auto by_action = action ? std::ranges::find(kMeanings, action, &Meaning::action) : kMeanings.end();
    // An encoder's Coin and Start may have the numbers of a pad's A and B.
    const bool action_wins =
        by_name == kMeanings.end() || (cabinet_.is_kiosk() && by_action != kMeanings.end());
    const auto meaning = action_wins ? by_action : by_name;
    return meaning == kMeanings.end() ? std::nullopt : std::optional(meaning->move);
}

bool Menu::press(Control control) {
    if (capture_) {
        capture(control);
        return true;
    }
    const auto move = move_for(control);
    if (!move) return false;
    repeat_.reset();
    if (*move <= Move::Right) repeat_ = {control, *move, kFramesBeforeRepeat};
    make(*move);
    return true;
}

void Menu::release(Control control) {
    if (repeat_ && repeat_->control.code == control.code) repeat_.reset();
    if (capture_ && capture_->modifier && capture_->modifier->code == control.code) bind(*capture_->modifier);
}

void Menu::tick() {
    if (is_open() && place().page == PageId::Games) paint_next_portrait();
    if (capture_ && --capture_->frames_left == 0) capture_.reset();
    if (repeat_ && --repeat_->frames_left == 0) {
        repeat_->frames_left = kFramesBetweenRepeats;
        make(repeat_->move);
    }
}

void Menu::make(Move move) {
    const Page open_page = page();
    const int count = static_cast<int>(open_page.rows.size());
    Place& at = place();
    at.row = std::min(at.row, count - 1);
    const Row& row = open_page.rows[at.row];
    const Row::Button* button = row.buttons.empty() ? nullptr : &row.buttons[at.button];
    const auto call = [](const std::function<void()>& action) {
        if (action) action();
    };
    switch (move) {
        case Move::Up: at.row = (at.row + count - 1) % count; break;
        case Move::Down: at.row = (at.row + 1) % count; break;
        case Move::PageUp: at.row = std::max(at.row - kRowsPerPageKey, 0); break;
        case Move::PageDown: at.row = std::min(at.row + kRowsPerPageKey, count - 1); break;
        case Move::Left:
        case Move::Right:
            if (button != nullptr) at.button = move == Move::Left ? 0 : 1;
            if (row.step) row.step(move == Move::Left ? -1 : 1);
            break;
        case Move::Accept: call(button != nullptr ? button->press : row.press); break;
        case Move::Clear: call(button != nullptr ? button->clear : row.clear); break;
        case Move::Back: back(); break;
    }
}

void Menu::start_capture(Action action, bool wants_key) { capture_ = {action, wants_key, kCaptureFrames}; }

std::string Menu::prompt() const {
    if (!capture_) return "";
    return fmt::format("Press {} for \"{}\"",
                       capture_->wants_key ? "a key" : "a button or a direction on a pad",
                       info_of(capture_->action).label);
}

void Menu::capture(Control control) {
    const bool is_hotkey = info_of(capture_->action).button == 0;
    if (is_among(control, "escape") && capture_->action != Action::Quit) return cancel_prompt();
    if (control.is_key() != capture_->wants_key) return;
    if (!is_hotkey || control.modifier_bit() != 0) control.modifiers = 0;
    if (is_hotkey && control.modifier_bit() != 0) {
        capture_->modifier = control;
        return;
    }
    if (is_hotkey && !control.is_key()) control.device = Control::Device::AnyPad;
    bind(control);
}

void Menu::bind(Control control) {
    cabinet::Bindings changed = cabinet_.settings().bindings;
    const auto loser = changed.replace(capture_->action, control);
    capture_.reset();
    if (loser == Action::Menu && control.is_key() && changed.key_label(Action::Menu).empty()) {
        return cabinet_.notices().show("Give the menu another key first");
    }
    cabinet_.settings().bindings = changed;
    if (loser) cabinet_.notices().show(fmt::format("Taken from \"{}\"", info_of(*loser).label));
}

}  // namespace waka::gui
