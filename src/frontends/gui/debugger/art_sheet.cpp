#include "frontends/gui/debugger/art_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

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

/// The colour whose pens differ most, in which to show art that has none of its own.
int clearest_colour(const board::Graphics& graphics) {
    const auto least_difference = [&](int colour) {
        const auto& pens = graphics.colours.indices(colour);
        int least = 3 * 255;
        for (int i = 0; i < 4; ++i) {
            for (int j = 0; j < i; ++j) {
                const board::Rgb a = graphics.colours.palette()[pens[i]],
                                 b = graphics.colours.palette()[pens[j]];
                least = std::min(
                    least, std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue));
            }
        }
        return least;
    };
    int best = 0;
    for (int colour = 1; colour < board::ColourProms::kColours; ++colour) {
        if (least_difference(colour) > least_difference(best)) best = colour;
    }
    return best;
}

}  // namespace

void ArtSheet::draw(const board::Graphics& graphics, Textures& textures, const Art& art) {
    constexpr int kAcross = 16;
    const int pitch = art.size + 1;
    const int width = kAcross * pitch + 1, height = art.count / kAcross * pitch + 1;
    if (!colour_) colour_ = clearest_colour(graphics);
    choose_colour(graphics, *colour_);

    const auto corner_of = [&](int number) {
        return Pixel{1 + number % kAcross * pitch, 1 + number / kAcross * pitch};
    };
    Canvas canvas(graphics, width, height, kSheetBackground);
    for (int number = 0; number < art.count; ++number) art.paint(canvas, corner_of(number), number, *colour_);

    ImVec2 room = ImGui::GetContentRegionAvail();
    if (art.keeps_height) room.y = std::max<float>(room.y, height);
    const Placement place = Placement::fit(width, height, room);
    if (const std::optional<Pixel> pixel = place.show(canvas.upload(textures, art.slot, place.prescale()))) {
        const int number = (pixel->y - 1) / pitch * kAcross + (pixel->x - 1) / pitch;
        place.outline(corner_of(number), art.size);
        tooltip(fmt::format("{} {:02x}", art.name, number));
    }
}

}  // namespace waka::gui::debugger
