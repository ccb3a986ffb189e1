#include <fmt/core.h>

#include "gui/debugger/widgets.hpp"
#include "gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void TilesWindow::draw(const Session& session, Textures& textures) {
    constexpr int kAcross = 16, kPitch = 9, kSide = kAcross * kPitch + 1;
    const board::Graphics& graphics = session.machine().roms().graphics;
    if (!colour_) colour_ = clearest_colour(graphics);
    choose_colour(graphics, *colour_);

    const auto corner_of = [](int code) {
        return Pixel{1 + code % kAcross * kPitch, 1 + code / kAcross * kPitch};
    };
    Canvas canvas(graphics, kSide, kSide, kSheetBackground);
    for (int code = 0; code < board::Graphics::kTiles; ++code) canvas.tile(corner_of(code), code, *colour_);
    const Placement place = Placement::fit(kSide, kSide, ImGui::GetContentRegionAvail());
    if (const std::optional<Pixel> pixel =
            place.show(canvas.upload(textures, Textures::Slot::Tiles, place.prescale()))) {
        const int code = (pixel->y - 1) / kPitch * kAcross + (pixel->x - 1) / kPitch;
        place.outline(corner_of(code), 8);
        tooltip(fmt::format("tile {:02x}", code));
    }
}

}  // namespace waka::gui::debugger
