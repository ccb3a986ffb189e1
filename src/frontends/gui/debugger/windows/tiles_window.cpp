#include "frontends/gui/debugger/windows.hpp"

namespace waka::gui::debugger {

void TilesWindow::draw(Session& session, Textures& textures) {
    sheet_.draw(session, textures,
                {.kind = debug::kTileArt, .slot = Textures::Slot::Tiles, .paint = &Canvas::tile});
}

}  // namespace waka::gui::debugger
