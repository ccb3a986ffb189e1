#include <fmt/format.h>

#include "board/video/tiles.hpp"
#include "frontends/gui/debugger/widgets.hpp"
#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void draw_tile_map(Session& session, Textures& textures) {
    using board::Picture;
    constexpr int kColourOffset = board::kColourRam - board::kTileRam;
    const auto& ram = session.state().ram;
    const auto offset_at = [](Pixel pixel) {
        return board::tile_offset(Picture::kBands - 1 - pixel.x / 8, pixel.y / 8);
    };

    Canvas canvas(session.machine().roms().graphics, Picture::kWidth, Picture::kHeight, 0);
    for (int y = 0; y < Picture::kHeight; y += 8) {
        for (int x = 0; x < Picture::kWidth; x += 8)
            canvas.tile({x, y}, ram[offset_at({x, y})], ram[kColourOffset + offset_at({x, y})]);
    }
    const Placement place = Placement::fit(Picture::kWidth, Picture::kHeight, ImGui::GetContentRegionAvail());
    const ImGuiID chosen = ImGui::GetID("chosen");
    if (const std::optional<Pixel> pixel =
            place.show(canvas.upload(textures, Textures::Slot::TileMap, place.prescale()))) {
        const int offset = offset_at(*pixel);
        place.outline({pixel->x / 8 * 8, pixel->y / 8 * 8}, 8);
        tooltip(fmt::format("column {}, row {}\ntile   {:02x} at {:04x}\ncolour {:02x} at {:04x}",
                            pixel->x / 8, pixel->y / 8, ram[offset], board::kTileRam + offset,
                            ram[kColourOffset + offset], board::kColourRam + offset));
        if (ImGui::IsItemClicked()) session.memory_to_show = board::kTileRam + offset;
        if (ImGui::IsItemClicked(ImGuiMouseButton_Right)) {
            ImGui::GetStateStorage()->SetInt(chosen, board::kTileRam + offset);
            ImGui::OpenPopup("cell");
        }
    }
    const int address = ImGui::GetStateStorage()->GetInt(chosen);
    if (ImGui::BeginPopup("cell")) {
        offer_memory_actions(session, address);
        end_popup();
    }
}

}  // namespace waka::gui::debugger
