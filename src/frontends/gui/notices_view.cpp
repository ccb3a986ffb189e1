#include "frontends/gui/notices_view.hpp"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "frontends/gui/paint.hpp"

namespace waka::gui {
namespace {

constexpr float kFadeFrames = 15;

/// A centred card around wrapped text. Returns its top.
float draw_card(const Painter& paint, const Fonts& fonts, std::string_view text, float bottom, ImU32 edge) {
    const float window_width = ImGui::GetIO().DisplaySize.x;
    const float wrap = std::clamp(window_width - 3 * fonts.em, fonts.em, 40 * fonts.em);
    const ImVec2 size = measure(fonts.small, text, wrap);
    const float left = std::round((window_width - size.x) / 2);
    const float top = std::round(bottom - size.y - 0.5F * fonts.em);
    const Box card = Box{left, top, left + size.x, top + size.y}.inset(-0.8F * fonts.em, -0.5F * fonts.em);
    paint.card(card, edge, 0.5F * fonts.em);
    paint.paragraph(fonts.small, {left, top, left + wrap, bottom}, colour::kText, text);
    return card.top;
}

}  // namespace

void draw_notices(const cabinet::Notices& notices, const Fonts& fonts, float lift) {
    float bottom = ImGui::GetIO().DisplaySize.y - lift - 0.5F * fonts.em;
    for (const cabinet::Notice& notice : std::views::reverse(notices.all())) {
        const Painter paint{*ImGui::GetForegroundDrawList(),
                            std::min(static_cast<float>(notice.frames_left) / kFadeFrames, 1.0F)};
        const ImU32 edge = notice.is_problem ? colour::kProblem : colour::kEdge;
        bottom = draw_card(paint, fonts, notice.text, bottom, edge) - 0.3F * fonts.em;
    }
}

void draw_status(std::string_view status, const Fonts& fonts, ImVec2 top) {
    if (status.empty()) return;
    const Painter paint{*ImGui::GetForegroundDrawList()};
    const ImVec2 size = measure(fonts.small, status);
    const float left = std::round(top.x - size.x / 2), y = std::round(top.y);
    const Box text{left, y, left + size.x, y + std::round(size.y + 0.3F * fonts.em)};
    paint.card(text.inset(-0.6F * fonts.em, 0), colour::kAccent, 0.5F * fonts.em);
    paint.line(fonts.small, text, colour::kText, status);
}

}  // namespace waka::gui
