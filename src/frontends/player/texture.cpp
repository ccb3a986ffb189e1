#include "frontends/player/texture.hpp"

#include <fmt/format.h>

#include "base/error.hpp"

namespace waka::player {

void Texture::make(SDL_Renderer* renderer, cabinet::Size size, SDL_TextureAccess access) {
    if (texture_ && size == size_) return;
    texture_.reset(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, access, size.width, size.height));
    size_ = size;
    if (!texture_) {
        throw UserError("waka play", fmt::format("cannot make a texture ({})", SDL_GetError()),
                        "Try a smaller window, or set SDL_RENDER_DRIVER=software.");
    }
}

SDL_Texture* Texture::upload(SDL_Renderer* renderer, cabinet::Size size, std::span<const u32> pixels,
                             SDL_ScaleMode filter) {
    make(renderer, size, SDL_TEXTUREACCESS_STREAMING);
    SDL_SetTextureScaleMode(get(), filter);
    SDL_UpdateTexture(get(), nullptr, pixels.data(), size.width * static_cast<int>(sizeof(u32)));
    return get();
}

SDL_Texture* Texture::as_target(SDL_Renderer* renderer, cabinet::Size size) {
    make(renderer, size, SDL_TEXTUREACCESS_TARGET);
    SDL_SetTextureScaleMode(get(), SDL_ScaleModeLinear);
    return get();
}

}  // namespace waka::player
