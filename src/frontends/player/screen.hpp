#pragma once

#include <map>
#include <vector>

#include "board/video/picture.hpp"
#include "frontends/player/texture.hpp"
#include "ghosts/lab.hpp"

namespace waka::player {

/// Puts the game's pictures on the graphics card.
class Screen {
public:
    struct Style {
        cabinet::PictureShape shape;
        int scanlines = 0;  // their strength in percent
        const ghosts::Lab* overlay = nullptr;
    };

    explicit Screen(Window& window) : window_(window) {}

    /// Draws it as large as the window allows.
    void draw(const board::Picture& picture, const Style& style);

    /// The upright picture, with the ghost overlay at `scale` if there is a Lab. The next call reuses it.
    SDL_Texture* texture_of(const board::Picture& picture, const ghosts::Lab* overlay = nullptr,
                            int scale = 3);

    /// A small copy that lasts as long as the picture does.
    SDL_Texture* thumbnail_of(const std::shared_ptr<const board::Picture>& picture);

private:
    void draw_scanlines(int pitch, int strength);

    Window& window_;
    std::vector<u32> pixels_;
    Texture source_, enlarged_, scanlines_;
    std::map<std::shared_ptr<const board::Picture>, Texture> thumbnails_;
};

}  // namespace waka::player
