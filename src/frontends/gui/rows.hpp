#pragma once

#include "frontends/gui/menu.hpp"

namespace waka::gui {

inline Row toggle_row(std::string label, bool on, const std::function<void()>& flip, std::string help) {
    const auto step = [on, flip](int by) {
        if (on != (by > 0)) flip();
    };
    return {Row::Look::Toggle, std::move(label), "", std::move(help), false, on ? 1.0 : 0.0, flip, step};
}

}  // namespace waka::gui
