#pragma once

#include <span>

#include "base/types.hpp"
#include "frontends/player/window.hpp"

namespace waka::player {

/// A texture that is made when it is first needed, and again when its size changes.
class Texture {
public:
    /// Fills it with 0xffRRGGBB words, top row first.
    SDL_Texture* upload(SDL_Renderer* renderer, cabinet::Size size, std::span<const u32> pixels,
                        SDL_ScaleMode filter = SDL_ScaleModeNearest);

    /// Makes it one that can be drawn into.
    SDL_Texture* as_target(SDL_Renderer* renderer, cabinet::Size size);

    [[nodiscard]] SDL_Texture* get() const { return texture_.get(); }

private:
    void make(SDL_Renderer* renderer, cabinet::Size size, SDL_TextureAccess access);

    Owned<SDL_Texture> texture_{nullptr, SDL_DestroyTexture};
    cabinet::Size size_;
};

}  // namespace waka::player
