#include "cabinet/controls/panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace waka::cabinet {
namespace {

using namespace board::button;
using board::Buttons;

constexpr std::array<std::array<Buttons, 4>, 2> kStickDirections{{
    {kUp, kLeft, kRight, kDown},
    {kUp2, kLeft2, kRight2, kDown2},
}};
constexpr std::array kPushButtons{kCoin1, kCoin2, kCredit, kStart1, kStart2};
constexpr Buttons kSwitches = kRackTest | kService | kCocktail;

// Presses that pile up while no frame runs must not play on long afterwards.
constexpr std::size_t kMostUnseenDirections = 2;
constexpr int kMostUnseenPresses = 16;

// A stick keeps its direction until 55 degrees off it, and until well inside the dead zone.
constexpr double kTurnRatio = 1.43;
constexpr double kReleaseShare = 0.8;

}  // namespace

Buttons AnalogueStick::move(double x, double y, double dead_zone) {
    if (std::hypot(x, y) <= dead_zone * (direction_ != 0 ? kReleaseShare : 1)) return direction_ = 0;
    const Buttons across = x < 0 ? kLeft : kRight;
    const Buttons along = y < 0 ? kUp : kDown;
    const double across_weight = std::abs(x) * (direction_ == across ? kTurnRatio : 1);
    const double along_weight = std::abs(y) * (direction_ == along ? kTurnRatio : 1);
    return direction_ = across_weight > along_weight ? across : along;
}

void Panel::Stick::press(Buttons direction) {
    held_.push_back(direction);
    if (unseen_.size() == kMostUnseenDirections) unseen_.erase(unseen_.begin());
    unseen_.push_back(direction);
}

void Panel::Stick::release(Buttons direction) { std::erase(held_, direction); }

Buttons Panel::Stick::next_frame() {
    if (!unseen_.empty()) {
        shown_ = unseen_.front();
        unseen_.erase(unseen_.begin());
        frames_owed_ = kShortestPress - 1;
    } else if (frames_owed_ > 0) {
        --frames_owed_;
    } else {
        shown_ = held_.empty() ? 0 : held_.back();
    }
    return shown_;
}

Buttons Panel::Stick::across() const {
    const auto is_level = [](Buttons direction) {
        return (direction & (kLeft | kRight | kLeft2 | kRight2)) != 0;
    };
    const auto found = std::find_if(held_.rbegin(), held_.rend(),
                                    [&](Buttons each) { return is_level(each) != is_level(shown_); });
    return found == held_.rend() ? 0 : *found;
}

void Panel::PushButton::press() { unseen_presses_ = std::min(unseen_presses_ + 1, kMostUnseenPresses); }

bool Panel::PushButton::next_frame(bool held) {
    if (frames_owed_ > 0) {
        --frames_owed_;
    } else if (closed_ && (!held || unseen_presses_ > 0)) {
        closed_ = false;
        frames_owed_ = kShortestGap - 1;
    } else if (!closed_ && unseen_presses_ > 0) {
        --unseen_presses_;
        closed_ = true;
        frames_owed_ = kShortestPress - 1;
    }
    return closed_;
}

void Panel::set_held(Buttons held) {
    const Buttons pressed = held & ~held_;
    const Buttons released = held_ & ~held;
    held_ = held;
    tapped_ |= pressed & kNotOnPacMan;
    for (std::size_t i = 0; i < sticks_.size(); ++i) {
        for (const Buttons direction : kStickDirections[i]) {
            if ((pressed & direction) != 0) sticks_[i].press(direction);
            if ((released & direction) != 0) sticks_[i].release(direction);
        }
    }
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        if ((pressed & kPushButtons[i]) != 0) buttons_[i].press();
    }
}

Buttons Panel::next_frame(bool with_diagonals) {
    Buttons ports = (held_ & (kSwitches | kNotOnPacMan)) | std::exchange(tapped_, 0);
    for (Stick& stick : sticks_) {
        ports |= stick.next_frame();
        if (with_diagonals) ports |= stick.across();
    }
    for (std::size_t i = 0; i < buttons_.size(); ++i) {
        if (buttons_[i].next_frame((held_ & kPushButtons[i]) != 0)) ports |= kPushButtons[i];
    }
    return ports;
}

}  // namespace waka::cabinet
