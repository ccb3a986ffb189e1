#include "frontends/gui/caption_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"

namespace waka::gui {
namespace {

constexpr float kGameAspect = 0.75F;

struct Paragraph {
    ImFont* font;
    ImU32 tint;
    std::string_view text;
};

/// Breaks lines at spaces only. Dear ImGui would also break one after the comma in a tile.
std::string wrapped(const Paragraph& part, float width) {
    std::string text;
    for (const std::string_view given : split(trim(part.text), '\n')) {
        std::string line;
        for (const std::string_view word : split_words(given)) {
            if (!line.empty() && measure(part.font, line + std::string(word)).x > width)
                text.append(std::exchange(line, {})).append("\n");
            line.append(word).append(" ");
        }
        text.append(line).append("\n");
    }
    return text;
}

}  // namespace

Box caption_box(ImVec2 window) {
    if (window.x < window.y) return {0, std::round(0.66F * window.y), window.x, window.y};
    const float width = std::clamp(window.x - kGameAspect * window.y, 0.4F * window.x, 0.85F * window.y);
    return {std::round(window.x - width), 0, window.x, window.y};
}

void draw_caption(const cabinet::Caption& caption, std::string_view key_hints, Box box, const Fonts& fonts) {
    const Painter paint{*ImGui::GetBackgroundDrawList()};
    paint.fill(box, colour::kPanel);
    const bool is_beside = box.top == 0;
    const float margin = std::round((is_beside ? 1.4F : 0.5F) * fonts.em), gap = std::round(0.6F * margin);
    Box rest = box.inset(margin, margin);
    const auto height = [&](const Paragraph& part) {
        return measure(part.font, wrapped(part, rest.width())).y + gap;
    };

    std::vector<Paragraph> parts{{fonts.title, colour::kAccent, caption.title},
                                 {fonts.body, colour::kFaint, caption.introduction},
                                 {fonts.small, colour::kAccent, caption.progress},
                                 {fonts.body, colour::kText, caption.text}};
    std::erase_if(parts, [](const Paragraph& part) { return part.text.empty(); });
    const auto fits = [&] {
        float sum = 0;
        for (const Paragraph& part : parts) sum += height(part);
        return sum - gap <= rest.bottom - rest.top;
    };
    // What is being said now matters most.
    if (!fits()) {
        for (Paragraph& part : parts) part.font = part.font == fonts.title ? fonts.body : fonts.small;
    }
    if (!fits()) std::erase_if(parts, [](const Paragraph& part) { return part.tint == colour::kFaint; });
    for (const Paragraph& part : parts) {
        paint.paragraph(part.font, {rest.left, rest.top, box.right, rest.bottom}, part.tint,
                        wrapped(part, rest.width()));
        rest.top += height(part);
    }
    const float hints_top = rest.bottom - measure(fonts.small, key_hints, rest.width()).y;
    if (hints_top >= rest.top)
        paint.paragraph(fonts.small, {rest.left, hints_top, rest.right, rest.bottom}, colour::kFaint,
                        key_hints);
}

}  // namespace waka::gui
