#include "cabinet/controls/bindings.hpp"

#include <algorithm>
#include <bit>

#include "base/text.hpp"

namespace waka::cabinet {
namespace {

static_assert(
    [] {
        for (std::size_t i = 0; i < kActions.size(); ++i) {
            if (kActions[i].action != static_cast<Action>(i)) return false;
        }
        return true;
    }(),
    "kActions is indexed by Action");

bool same_input(Control a, Control b) {
    const bool either_pad = a.device == Control::Device::AnyPad || b.device == Control::Device::AnyPad;
    return a.code == b.code && a.is_key() == b.is_key() && (a.device == b.device || either_pad);
}

}  // namespace

Bindings::Bindings() {
    for (const ActionInfo& info : kActions) {
        for (const std::string_view name : split_words(info.default_controls)) {
            add(info.action, parse_control(name).value());
        }
    }
}

std::optional<Action> Bindings::add(Action action, Control control) {
    const auto clashes = [&](Control other) {
        return same_input(other, control) && other.modifiers == control.modifiers;
    };
    std::optional<Action> loser;
    for (const ActionInfo& info : kActions) {
        const bool lost = std::erase_if(controls_[static_cast<u8>(info.action)], clashes) > 0;
        if (lost && info.action != action) loser = info.action;
    }
    controls_[static_cast<u8>(action)].push_back(control);
    return loser;
}

void Bindings::clear(Action action, bool keys) {
    std::erase_if(controls_[static_cast<u8>(action)],
                  [&](Control control) { return control.is_key() == keys; });
}

std::optional<Action> Bindings::replace(Action action, Control control) {
    clear(action, control.is_key());
    auto& controls = controls_[static_cast<u8>(action)];
    if (controls.size() == kMostControlsPerAction) controls.pop_back();
    return add(action, control);
}

std::optional<Action> Bindings::action_for(Control pressed) const {
    std::optional<Action> best;
    int most_modifiers = -1;
    for (const ActionInfo& info : kActions) {
        for (const Control control : (*this)[info.action]) {
            const bool matches =
                same_input(control, pressed) && (control.modifiers & ~pressed.modifiers) == 0;
            if (matches && std::popcount(control.modifiers) > most_modifiers) {
                most_modifiers = std::popcount(control.modifiers);
                best = info.action;
            }
        }
    }
    return best;
}

std::string Bindings::key_label(Action action) const {
    const auto key = std::ranges::find_if((*this)[action], &Control::is_key);
    return key == (*this)[action].end() ? "" : label_of(*key);
}

void HeldActions::press(Control control, Action action) { held_.emplace_back(control, action); }

void HeldActions::release(Control control) {
    std::erase_if(held_, [&](const auto& held) { return same_input(held.first, control); });
}

bool HeldActions::holds(Action action) const {
    return std::ranges::any_of(held_, [&](const auto& held) { return held.second == action; });
}

board::Buttons HeldActions::buttons() const {
    board::Buttons buttons = 0;
    for (const auto& [control, action] : held_) buttons |= info_of(action).button;
    return buttons;
}

}  // namespace waka::cabinet
