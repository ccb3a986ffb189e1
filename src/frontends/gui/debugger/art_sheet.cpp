#include "frontends/gui/debugger/art_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "frontends/gui/debugger/widgets.hpp"

namespace waka::gui::debugger {
namespace {

constexpr u32 kSheetBackground = 0xff444c78;

/// A slider for a colour number, beside its four pens.
void choose_colour(const board::Graphics& graphics, int& colour) {
    ImGui::AlignTextToFramePadding();
    label(ink::kFaint, "Colour");
    for (const u8 index : graphics.colours.indices(colour)) {
        ImGui::SameLine();
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float side = ImGui::GetFrameHeight();
        ImGui::Dummy({side, side});
        ImGui::GetWindowDrawList()->AddRectFilled(corner, moved(corner, side, side),
                                                  tint_of(graphics.colours.palette()[index]));
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderInt("##colour", &colour, 0, board::ColourProms::kColours - 1, "%02x",
                     ImGuiSliderFlags_NoInput);
}

}  // namespace

void ArtSheet::draw_editor(debug::Session& session, const debug::ArtKind& kind) {
    const board::Graphics& graphics = session.machine().roms().graphics;
    const auto tint = [&](int pen) {
        return tint_of(graphics.colours.palette()[graphics.colours.indices(*colour_)[pen]]);
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImGui::AlignTextToFramePadding();
    label(ink::kFaint, fmt::format("{} {:02x}   pen", kind.name, edited_));
    for (int pen = 0; pen < 4; ++pen) {
        ImGui::SameLine();
        ImGui::PushID(pen);
        if (ImGui::InvisibleButton("pen", {ImGui::GetFrameHeight(), ImGui::GetFrameHeight()})) pen_ = pen;
        ImGui::PopID();
        list.AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), tint(pen));
        if (pen == pen_)
            list.AddRect(moved(ImGui::GetItemRectMin(), -2, -2), moved(ImGui::GetItemRectMax(), 2, 2),
                         ink::kAccent, 0, 0, 2.0F);
    }

    const float side = std::floor(columns(32) / kind.size);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::InvisibleButton("pixels", {side * kind.size, side * kind.size});
    for (int y = 0; y < kind.size; ++y) {
        for (int x = 0; x < kind.size; ++x) {
            const Box cell{corner.x + side * x, corner.y + side * y, corner.x + side * (x + 1),
                           corner.y + side * (y + 1)};
            const u8 pen = kind.pen(graphics, edited_, x, y);
            list.AddRectFilled(cell.min(), moved(cell.max(), -1, -1), tint(pen));
            if (!cell.contains(ImGui::GetMousePos())) continue;
            if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) pen_ = pen;
            // The view shows a stroke only after the next tick, and it must not be asked for again meanwhile.
            const std::string stroke = fmt::format("paint {} {} {},{} {}", kind.name, edited_, x, y, pen_);
            if (ImGui::IsItemActive() && pen != pen_ && std::exchange(last_stroke_, stroke) != stroke)
                session.request(stroke);
        }
    }
    if (!ImGui::IsItemActive()) last_stroke_.clear();
    label(ink::kDim, "A right click picks a pen up.");
}

void ArtSheet::draw(debug::Session& session, Textures& textures, const Art& art) {
    const board::Graphics& graphics = session.machine().roms().graphics;
    constexpr int kAcross = 16;
    const int pitch = art.kind.size + 1;
    const int width = kAcross * pitch + 1, height = art.kind.count / kAcross * pitch + 1;
    if (!colour_) colour_ = debug::clearest_colour(graphics);
    choose_colour(graphics, *colour_);

    const auto corner_of = [&](int number) {
        return Pixel{1 + number % kAcross * pitch, 1 + number / kAcross * pitch};
    };
    Canvas canvas(graphics, width, height, kSheetBackground);
    for (int number = 0; number < art.kind.count; ++number)
        art.paint(canvas, corner_of(number), number, *colour_);

    ImVec2 room = ImGui::GetContentRegionAvail();
    if (art.keeps_height) room.y = std::max<float>(room.y, height);
    const Placement place = Placement::fit(width, height, room);
    if (const std::optional<Pixel> pixel = place.show(canvas.upload(textures, art.slot, place.prescale()))) {
        const int number = (pixel->y - 1) / pitch * kAcross + (pixel->x - 1) / pitch;
        place.outline(corner_of(number), art.kind.size);
        tooltip(fmt::format("{} {:02x}", art.kind.name, number));
        if (ImGui::IsItemClicked()) {
            edited_ = std::min(number, art.kind.count - 1);
            ImGui::OpenPopup("editor");
        }
    }
    if (!ImGui::BeginPopup("editor")) return;
    draw_editor(session, art.kind);
    end_popup();
}

}  // namespace waka::gui::debugger
