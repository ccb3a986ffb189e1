#pragma once

#include "cabinet/cabinet.hpp"
#include "frontends/gui/paint.hpp"

namespace waka::gui {

/// The part of the window that a caption takes from the game: the right side, or in a narrow window the
/// bottom.
Box caption_box(ImVec2 window);

void draw_caption(const cabinet::Caption& caption, std::string_view key_hints, Box box, const Fonts& fonts);

}  // namespace waka::gui
