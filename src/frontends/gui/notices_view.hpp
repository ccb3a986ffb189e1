#pragma once

#include <string_view>

#include "cabinet/notices.hpp"
#include "frontends/gui/fonts.hpp"

namespace waka::gui {

/// Stacks them at the foot of the window, over everything else in Dear ImGui's frame.
void draw_notices(const cabinet::Notices& notices, const Fonts& fonts);

/// A word such as "Paused", at the head of the window.
void draw_status(std::string_view status, const Fonts& fonts);

}  // namespace waka::gui
