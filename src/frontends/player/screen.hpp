#pragma once

#include <map>
#include <vector>

#include "board/video/picture.hpp"
#include "frontends/player/texture.hpp"
#include "ghosts/overlay/overlay.hpp"

namespace waka::player {

/// Puts the game's pictures on the graphics card.
class Screen {
public:
    struct Style {
        cabinet::PictureShape shape;
        int scanlines = 0;  // their strength in percent; they would cut up the lab's overlay, so it has none
        const ghosts::Overlay* overlay = nullptr;
        int glow = 0;  // likewise
    };

    explicit Screen(Window& window) : window_(window) {}

    /// Draws it as large as that room, in the window's top left, allows.
    void draw(const board::Picture& picture, const Style& style, cabinet::Size room);

    /// Where in the window it was drawn last.
    [[nodiscard]] cabinet::Rect area() const { return viewport_.area; }

    /// What was drawn last under that pixel of the window.
    [[nodiscard]] cabinet::PicturePoint point_under(float x, float y) const {
        return picture_point(viewport_, rotation_, x, y);
    }

    /// The upright picture, with the ghost overlay at `scale` if there is one. The next call reuses it.
    SDL_Texture* texture_of(const board::Picture& picture, const ghosts::Overlay* overlay = nullptr,
                            int scale = 3);

    /// A small copy that lasts as long as the picture does.
    SDL_Texture* thumbnail_of(const std::shared_ptr<const board::Picture>& picture);

private:
    void draw_scanlines(int pitch, int strength);
    void draw_glow(const board::Picture& picture, int strength);

    Window& window_;
    cabinet::Viewport viewport_{.area = {0, 0, 1, 1}};
    int rotation_ = 0;
    std::vector<u32> pixels_;
    Texture source_, enlarged_, scanlines_, glow_;
    std::map<std::shared_ptr<const board::Picture>, Texture> thumbnails_;
};

}  // namespace waka::player
