#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {
namespace {

void swatch(const board::Palette& palette, int index, ImVec2 size) {
    const board::Rgb rgb = palette[index];
    ImGui::Dummy(size);
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImGui::GetWindowDrawList()->AddRectFilled(corner, ImGui::GetItemRectMax(), tint_of(rgb));
    const bool is_light = 3 * rgb.red + 6 * rgb.green + rgb.blue > 1200;
    write_at(moved(corner, (size.x - columns(1)) / 2, (size.y - ImGui::GetTextLineHeight()) / 2),
             is_light ? ink::kOnAccent : ink::kText, fmt::format("{:x}", index));
    explain(fmt::format("entry {:x}: #{:02x}{:02x}{:02x}", index, rgb.red, rgb.green, rgb.blue));
}

}  // namespace

void draw_palette(const Session& session) {
    constexpr int kAcross = 4, kDown = board::ColourProms::kColours / kAcross;
    const board::Graphics& graphics = session.machine().roms().graphics;
    const float width = std::max(ImGui::GetContentRegionAvail().x, columns(40));
    label(ink::kFaint, "The 16 entries");
    for (int index = 0; index < std::ssize(graphics.colours.palette()); ++index) {
        if (index > 0) ImGui::SameLine(0, 1);
        swatch(graphics.colours.palette(), index, {std::floor(width / 16) - 1, 2 * row_height()});
    }
    ImGui::Spacing();
    label(ink::kFaint, "The 32 colours, of four pens each");
    const float height =
        std::clamp(std::floor(ImGui::GetContentRegionAvail().y / kDown) - 4, row_height(), 2 * row_height());
    const float left = ImGui::GetCursorPosX();
    for (int colour = 0; colour < board::ColourProms::kColours; ++colour) {
        if (colour % kAcross != 0) ImGui::SameLine(left + std::floor(width / kAcross) * (colour % kAcross));
        ImGui::Dummy({columns(2.5F), height});
        write_at(moved(ImGui::GetItemRectMin(), 0, (height - ImGui::GetTextLineHeight()) / 2), ink::kFaint,
                 fmt::format("{:02x}", colour));
        for (const u8 index : graphics.colours.indices(colour)) {
            ImGui::SameLine(0, 0);
            swatch(graphics.colours.palette(), index,
                   {std::floor((width / kAcross - columns(4)) / 4), height});
        }
    }
}

}  // namespace waka::gui::debugger
