#pragma once

#include <functional>
#include <optional>

#include "frontends/gui/debugger/canvas.hpp"

namespace waka::gui::debugger {

/// All the tiles or all the sprites in a grid, under a slider for the colour that they are shown in.
class ArtSheet {
public:
    struct Art {
        const char* name;
        int count;
        int size;  // of one, in pixels
        Textures::Slot slot;
        std::function<void(Canvas&, Pixel corner, int number, u8 colour)> paint;
        bool keeps_height = false;  // the window scrolls when it is too low, instead of shrinking the sheet
    };

    void draw(const board::Graphics& graphics, Textures& textures, const Art& art);

private:
    std::optional<int> colour_;
};

}  // namespace waka::gui::debugger
