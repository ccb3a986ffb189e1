#include "frontends/gui/paint.hpp"

#include <array>
#include <cmath>
#include <string>

#include "frontends/gui/imgui_version.hpp"

namespace waka::gui {

ImVec2 measure(ImFont* font, std::string_view text, float wrap_width) {
    if (text.empty()) return {0, height_of(font)};
    return font->CalcTextSizeA(height_of(font), FLT_MAX, wrap_width, text.data(), text.data() + text.size());
}

ImU32 Painter::faded(ImU32 tint) const {
    const auto alpha = static_cast<ImU32>(static_cast<float>(tint >> IM_COL32_A_SHIFT) * opacity);
    return (tint & ~IM_COL32_A_MASK) | alpha << IM_COL32_A_SHIFT;
}

void Painter::fill(Box box, ImU32 tint, float rounding) const {
    list.AddRectFilled(box.min(), box.max(), faded(tint), rounding);
}

void Painter::card(Box box, ImU32 edge, float rounding) const {
    fill(box, colour::kPanel, rounding);
    list.AddRect(box.min(), box.max(), faded(edge), rounding, 0, 1.5F);
}

float Painter::line(ImFont* font, Box box, ImU32 tint, std::string_view text, Align align) const {
    std::string shown(text);
    if (!text.empty() && measure(font, text).x > box.width() + 1) {
        const char* end = nullptr;
        const float room = box.width() - measure(font, "...").x;
        font->CalcTextSizeA(height_of(font), room, 0, text.data(), text.data() + text.size(), &end);
        shown = std::string(text.data(), end) + "...";
    }
    const ImVec2 size = measure(font, shown);
    const float x = box.left + (box.width() - size.x) * static_cast<float>(align) / 2;
    list.AddText(font, height_of(font), {x, std::round(box.middle() - size.y / 2)}, faded(tint),
                 shown.c_str());
    return size.x;
}

void Painter::paragraph(ImFont* font, Box box, ImU32 tint, std::string_view text) const {
    list.AddText(font, height_of(font), box.min(), faded(tint), std::string(text).c_str(), nullptr,
                 box.width());
}

void Painter::chevron(ImVec2 centre, float size, ImU32 tint) const {
    const std::array<ImVec2, 3> points{{{centre.x - size / 2, centre.y - size},
                                        {centre.x + size / 2, centre.y},
                                        {centre.x - size / 2, centre.y + size}}};
    list.AddPolyline(points.data(), points.size(), faded(tint), 0, std::abs(size) * 0.4F);
}

}  // namespace waka::gui
