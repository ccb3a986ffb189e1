#pragma once

#include <functional>
#include <optional>

#include "debug/commands/session.hpp"
#include "debug/editing/writes.hpp"
#include "frontends/gui/debugger/canvas.hpp"

namespace waka::gui::debugger {

/// All the tiles or all the sprites in a grid, under a slider for the colour that they are shown in.
/// A click opens one for painting.
class ArtSheet {
public:
    struct Art {
        const debug::ArtKind& kind;
        Textures::Slot slot;
        std::function<void(Canvas&, Pixel corner, int number, u8 colour)> paint;
        bool keeps_height = false;  // the window scrolls when it is too low, instead of shrinking the sheet
    };

    void draw(debug::Session& session, Textures& textures, const Art& art);

private:
    void draw_editor(debug::Session& session, const debug::ArtKind& kind);

    std::optional<int> colour_;
    int edited_ = 0, pen_ = 1;
    std::string last_stroke_;
};

}  // namespace waka::gui::debugger
