#pragma once

#include "frontends/gui/fonts.hpp"
#include "frontends/gui/menu.hpp"

namespace waka::gui {

/// Gives the texture that shows a state's picture.
using TextureOf = std::function<void*(const std::shared_ptr<const board::Picture>&)>;

/// Draws the open menu into Dear ImGui's frame, and lets the mouse work it.
class MenuView {
public:
    void draw(Menu& menu, const Fonts& fonts, const TextureOf& texture_of);

private:
    friend class MenuFrame;

    float scroll_ = 0;
    Menu::Place last_place_;
    bool sliding_ = false;
    bool scrolling_ = false;
};

}  // namespace waka::gui
