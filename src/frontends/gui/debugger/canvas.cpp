#include "frontends/gui/debugger/canvas.hpp"

#include <algorithm>
#include <cmath>

#include "frontends/gui/debugger/widgets.hpp"

namespace waka::gui::debugger {

Placement Placement::fit(int width, int height, ImVec2 room) {
    const float zoom = std::max(std::min(room.x / width, room.y / height), 0.25F);
    const float margin = std::floor(std::max(room.x - zoom * width, 0.0F) / 2);
    return {moved(ImGui::GetCursorScreenPos(), margin, 0), zoom, width, height};
}

int Placement::prescale() const {
    return std::clamp(static_cast<int>(std::ceil(zoom * ImGui::GetIO().DisplayFramebufferScale.x)), 1, 4);
}

std::optional<Pixel> Placement::show(ImTextureID texture) const {
    ImGui::SetCursorScreenPos(origin);
    ImGui::Image(texture, {std::floor(zoom * width), std::floor(zoom * height)});
    if (!ImGui::IsItemHovered()) return std::nullopt;
    const ImVec2 pointer = ImGui::GetMousePos();
    return Pixel{std::clamp(static_cast<int>((pointer.x - origin.x) / zoom), 0, width - 1),
                 std::clamp(static_cast<int>((pointer.y - origin.y) / zoom), 0, height - 1)};
}

void Placement::outline(Pixel corner, int size) const {
    ImGui::GetWindowDrawList()->AddRect(moved(point(corner.x, corner.y), -1, -1),
                                        moved(point(corner.x + size, corner.y + size), 1, 1), ink::kAccent, 0,
                                        0, 2.0F);
}

Canvas::Canvas(const board::Graphics& graphics, int width, int height, u32 background)
    : graphics_(graphics), width_(width), pixels_(width * height, background) {}

void Canvas::tile(Pixel corner, u8 code, u8 colour) {
    for (int line = 0; line < 8; ++line)
        raster_line({corner.x + 7 - line, corner.y}, {graphics_.tiles.pens(code) + 8 * line, 8}, colour);
}

void Canvas::sprite(Pixel corner, int picture, u8 colour, bool mirrored_along, bool mirrored_across) {
    for (int line = 0; line < 16; ++line) {
        raster_line({corner.x + (mirrored_across ? line : 15 - line), corner.y},
                    {graphics_.sprites.line(picture, line, mirrored_along), 16}, colour);
    }
}

void Canvas::raster_line(Pixel top, std::span<const u8> pens, u8 colour) {
    int at = top.y * width_ + top.x;
    for (const u8 pen : pens) {
        const board::Rgb rgb = graphics_.colours.palette()[graphics_.colours.indices(colour)[pen]];
        pixels_[at] = 0xff000000 | rgb.red << 16 | rgb.green << 8 | rgb.blue;
        at += width_;
    }
}

ImTextureID Canvas::upload(Textures& textures, Textures::Slot slot, int scale) const {
    std::vector<u32> enlarged(pixels_.size() * scale * scale);
    u32* out = enlarged.data();
    for (const u32* row = pixels_.data(); row != pixels_.data() + pixels_.size(); row += width_) {
        const u32* first = out;
        for (int x = 0; x < width_; ++x) out = std::fill_n(out, scale, row[x]);
        for (int copy = 1; copy < scale; ++copy) out = std::copy_n(first, width_ * scale, out);
    }
    return textures.upload(slot, width_ * scale, enlarged);
}

ImU32 tint_of(board::Rgb colour) { return IM_COL32(colour.red, colour.green, colour.blue, 255); }

}  // namespace waka::gui::debugger
