#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void TilesWindow::draw(const Session& session, Textures& textures) {
    sheet_.draw(session.machine().roms().graphics, textures,
                {.name = "tile",
                 .count = board::TileRom::kTiles,
                 .size = 8,
                 .slot = Textures::Slot::Tiles,
                 .paint = &Canvas::tile});
}

}  // namespace waka::gui::debugger
