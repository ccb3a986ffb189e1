#include "frontends/gui/readout_view.hpp"

#include <algorithm>
#include <cmath>

namespace waka::gui {
namespace {

// In ems.
constexpr float kReadoutLine = 1.15F, kReadoutMargin = 0.3F, kStickSide = 2.3F;

float lines_in(const cabinet::Readout& readout) {
    return (readout.times.empty() ? 0.0F : 1.0F) + (readout.pattern.empty() ? 0.0F : 1.0F) +
           (readout.recording ? 1.0F : 0.0F);
}

void draw_stick(const Painter& paint, board::Buttons stick, ImVec2 centre, float em) {
    using namespace board::button;
    const auto along = [&](board::Buttons less, board::Buttons more) {
        return ((stick & more) != 0 ? 0.7F * em : 0) - ((stick & less) != 0 ? 0.7F * em : 0);
    };
    const Box middle{centre.x, centre.y, centre.x, centre.y};
    paint.fill(middle.inset(-1.1F * em, -0.3F * em), colour::kWell, em);
    paint.fill(middle.inset(-0.3F * em, -1.1F * em), colour::kWell, em);
    paint.list.AddCircleFilled({centre.x + along(kLeft, kRight), centre.y + along(kUp, kDown)}, 0.45F * em,
                               stick != 0 ? colour::kAccent : colour::kFaint);
}

}  // namespace

float ReadoutView::height_for(const cabinet::Readout& readout, const Fonts& fonts) {
    if (readout.is_empty()) return 0;
    return std::round(
        (std::max(lines_in(readout) * kReadoutLine, readout.stick ? kStickSide : 0) + 2 * kReadoutMargin) *
        fonts.em);
}

std::optional<double> ReadoutView::draw(const cabinet::Readout& readout, Box box, const Fonts& fonts,
                                        bool takes_pointer) {
    if (readout.is_empty()) return std::nullopt;
    const Painter paint{*ImGui::GetBackgroundDrawList()};
    const float em = fonts.em;
    paint.fill(box, colour::kPanel);
    box = box.inset(std::max((box.width() - 34 * em) / 2, kReadoutMargin * em), 0);
    if (readout.stick) {
        const float x = lines_in(readout) == 0 ? box.left + box.width() / 2 : box.left + kStickSide * em / 2;
        draw_stick(paint, *readout.stick, {x, box.middle()}, em);
        box.left += (kStickSide + kReadoutMargin) * em;
    }
    float top = box.middle() - lines_in(readout) * kReadoutLine * em / 2;
    const auto next_line = [&] {
        return Box{box.left, std::exchange(top, top + kReadoutLine * em), box.right, top};
    };
    if (!readout.times.empty()) paint.line(fonts.small, next_line(), colour::kText, readout.times);
    if (!readout.pattern.empty()) paint.line(fonts.small, next_line(), colour::kAccent, readout.pattern);
    return readout.recording ? draw_bar(*readout.recording, next_line(), fonts, takes_pointer) : std::nullopt;
}

std::optional<double> ReadoutView::draw_bar(const cabinet::Readout::Position& position, Box box,
                                            const Fonts& fonts, bool takes_pointer) {
    const Painter paint{*ImGui::GetBackgroundDrawList()};
    const float em = fonts.em;
    paint.line(fonts.small, box, colour::kText, position.text, Align::Right);
    // Room for the longest likely text, so that the bar keeps its length under the pointer.
    const Box reach{box.left + 0.5F * em, box.top, box.right - measure(fonts.small, "000:00 / 000:00").x,
                    box.bottom};
    Box track{reach.left, box.middle() - 0.15F * em, reach.right, box.middle() + 0.15F * em};
    paint.fill(track, colour::kWell, em);
    track.right = track.left + track.width() * static_cast<float>(position.share);
    paint.fill(track, colour::kAccent, em);
    paint.list.AddCircleFilled({track.right, box.middle()}, 0.42F * em, colour::kAccent);

    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const bool grabbed =
        ImGui::IsMouseClicked(0) && reach.inset(-0.5F * em, -kReadoutMargin * em).contains(pointer);
    dragging_ = takes_pointer && (grabbed || (dragging_ && ImGui::IsMouseDown(0)));
    return dragging_ ? std::optional((pointer.x - reach.left) / reach.width()) : std::nullopt;
}

}  // namespace waka::gui
