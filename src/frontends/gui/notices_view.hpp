#pragma once

#include <imgui.h>

#include <string_view>

#include "cabinet/notices.hpp"
#include "frontends/gui/fonts.hpp"

namespace waka::gui {

/// Stacks them `lift` above the foot of the window, over everything else in Dear ImGui's frame.
void draw_notices(const cabinet::Notices& notices, const Fonts& fonts, float lift = 0);

/// A slim badge such as "Paused", which hangs from the point `top`.
void draw_status(std::string_view status, const Fonts& fonts, ImVec2 top);

}  // namespace waka::gui
