#include "cabinet/controls/kiosk.hpp"

#include <algorithm>
#include <utility>

namespace waka::cabinet {
namespace {

Kiosk::Request request_of(const HeldActions& held, bool is_idle) {
    using enum Kiosk::Request;
    const bool start = held.holds(Action::Start1);
    if (start && held.holds(Action::Coin1)) return Quit;
    if (held.holds(Action::Menu)) return Menu;
    if (!start && !is_idle) return None;
    return held.holds(Action::Left) ? PreviousGame : held.holds(Action::Right) ? NextGame : None;
}

}  // namespace

bool Kiosk::allows(Action action) {
    return info_of(action).button != 0 || action == Action::VolumeDown || action == Action::VolumeUp;
}

Kiosk::Request Kiosk::tick(const HeldActions& held, bool is_idle) {
    const Request request = request_of(held, is_idle);
    frames_held_ = std::exchange(held_for_, request) == request ? std::min(frames_held_, kLongHold) + 1 : 1;
    const int needed = request == Request::Quit || request == Request::Menu ? kLongHold : kSwitchHold;
    return frames_held_ == needed ? request : Request::None;
}

}  // namespace waka::cabinet
