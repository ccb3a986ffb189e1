#pragma once

#include <imgui.h>

#include <string_view>

#include "frontends/gui/fonts.hpp"

/// The colours and the few strokes that the menu and the notices are made of.
namespace waka::gui {

namespace colour {
constexpr ImU32 kScrim = IM_COL32(2, 3, 12, 130);
constexpr ImU32 kPanel = IM_COL32(13, 16, 38, 244);
constexpr ImU32 kEdge = IM_COL32(62, 78, 190, 255);
constexpr ImU32 kWell = IM_COL32(38, 45, 88, 255);
constexpr ImU32 kSelection = IM_COL32(30, 37, 84, 255);
constexpr ImU32 kText = IM_COL32(232, 235, 250, 255);
constexpr ImU32 kFaint = IM_COL32(146, 155, 196, 255);
constexpr ImU32 kAccent = IM_COL32(255, 205, 64, 255);
constexpr ImU32 kOnAccent = IM_COL32(24, 20, 8, 255);
constexpr ImU32 kProblem = IM_COL32(255, 104, 104, 255);
}  // namespace colour

struct Box {
    float left, top, right, bottom;

    [[nodiscard]] ImVec2 min() const { return {left, top}; }
    [[nodiscard]] ImVec2 max() const { return {right, bottom}; }
    [[nodiscard]] float width() const { return right - left; }
    [[nodiscard]] float middle() const { return (top + bottom) / 2; }
    [[nodiscard]] Box inset(float x, float y) const { return {left + x, top + y, right - x, bottom - y}; }
    [[nodiscard]] bool contains(ImVec2 point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
};

enum class Align { Left, Centre, Right };

struct Painter {
    ImDrawList& list;
    float opacity = 1;

    void fill(Box box, ImU32 tint, float rounding = 0) const;

    /// A panel with an edge.
    void card(Box box, ImU32 edge, float rounding) const;

    /// One line, centred on the box's middle and cut short with dots if it is too wide. Returns its width.
    float line(ImFont* font, Box box, ImU32 tint, std::string_view text, Align align = Align::Left) const;

    /// Wrapped to the box's width, from its top.
    void paragraph(ImFont* font, Box box, ImU32 tint, std::string_view text) const;

    /// An arrowhead that points right if `size` is positive, and left if not.
    void chevron(ImVec2 centre, float size, ImU32 tint) const;

    [[nodiscard]] ImU32 faded(ImU32 tint) const;
};

ImVec2 measure(ImFont* font, std::string_view text, float wrap_width = 0);

}  // namespace waka::gui
