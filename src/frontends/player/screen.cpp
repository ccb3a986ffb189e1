#include "frontends/player/screen.hpp"

#include <algorithm>

#include "cabinet/monitor.hpp"
#include "media/image.hpp"

namespace waka::player {
namespace {

using board::Picture;
constexpr int kPixelCount = Picture::kWidth * Picture::kHeight;
constexpr int kOverlayScale = 3;
constexpr int kMostOverlayPrescale = 12;
constexpr int kThumbnailShrink = 2;

/// Averages blocks of pixels, since a graphics card that shrinks a lot would skip the maze's thin lines.
std::vector<u32> shrunk(const Picture& picture) {
    constexpr int kBlock = kThumbnailShrink * kThumbnailShrink;
    std::vector<u32> pixels;
    for (int y = 0; y < Picture::kHeight; y += kThumbnailShrink) {
        for (int x = 0; x < Picture::kWidth; x += kThumbnailShrink) {
            u32 red = 0, green = 0, blue = 0;
            for (int i = 0; i < kBlock; ++i) {
                const board::Rgb colour =
                    picture.colour_at(x + i % kThumbnailShrink, y + i / kThumbnailShrink);
                red += colour.red;
                green += colour.green;
                blue += colour.blue;
            }
            pixels.push_back(0xff000000 | red / kBlock << 16 | green / kBlock << 8 | blue / kBlock);
        }
    }
    return pixels;
}

}  // namespace

SDL_Texture* Screen::texture_of(const Picture& picture, const ghosts::Overlay* overlay, int scale) {
    if (overlay == nullptr) scale = 1;
    pixels_.resize(kPixelCount * scale * scale);
    if (overlay != nullptr) {
        ghosts::draw_overlay(picture, *overlay, scale, pixels_);
    } else {
        picture.to_argb(std::span(pixels_).first<kPixelCount>());
    }
    return source_.upload(window_.renderer(), {Picture::kWidth * scale, Picture::kHeight * scale}, pixels_);
}

SDL_Texture* Screen::thumbnail_of(const std::shared_ptr<const Picture>& picture) {
    std::erase_if(thumbnails_, [](const auto& entry) { return entry.first.use_count() == 1; });
    Texture& texture = thumbnails_[picture];
    if (texture.get() != nullptr) return texture.get();
    constexpr int kWidth = Picture::kWidth / kThumbnailShrink, kHeight = Picture::kHeight / kThumbnailShrink;
    const cabinet::Size size =
        media::is_sideways(picture->turn) ? cabinet::Size{kHeight, kWidth} : cabinet::Size{kWidth, kHeight};
    return texture.upload(window_.renderer(), size, media::turned(shrunk(*picture), kWidth, picture->turn),
                          SDL_ScaleModeLinear);
}

void Screen::draw(const Picture& picture, const Style& style, cabinet::Size room) {
    SDL_Renderer* renderer = window_.renderer();
    const cabinet::Viewport viewport = viewport_ = cabinet::fit_viewport(room, style.shape);
    rotation_ = style.shape.rotation;
    cabinet::Size prescale = viewport.prescale;
    const int scale = std::min(prescale.height, kOverlayScale);
    if (style.overlay != nullptr) {
        const int multiple = std::min((prescale.height + scale - 1) / scale * scale, kMostOverlayPrescale);
        prescale = {multiple, multiple};
    }

    SDL_Texture* enlarged =
        enlarged_.as_target(renderer, {Picture::kWidth * prescale.width, Picture::kHeight * prescale.height});
    SDL_Texture* source = texture_of(picture, style.overlay, scale);
    SDL_SetRenderTarget(renderer, enlarged);
    SDL_RenderCopy(renderer, source, nullptr, nullptr);
    if (style.overlay == nullptr || !style.overlay->shows_lab) {
        if (style.scanlines > 0 && prescale.width > 1) draw_scanlines(prescale.width, style.scanlines);
        if (style.glow > 0) draw_glow(picture, style.glow);
    }
    SDL_SetRenderTarget(renderer, nullptr);

    // SDL rotates the rectangle about its centre.
    const auto width = static_cast<float>(viewport.upright.width),
               height = static_cast<float>(viewport.upright.height);
    const SDL_FRect place{
        static_cast<float>(viewport.area.x) + (static_cast<float>(viewport.area.width) - width) / 2,
        static_cast<float>(viewport.area.y) + (static_cast<float>(viewport.area.height) - height) / 2, width,
        height};
    SDL_RenderCopyExF(renderer, enlarged, nullptr, &place, style.shape.rotation, nullptr, SDL_FLIP_NONE);
}

void Screen::draw_scanlines(int pitch, int strength) {
    SDL_Texture* mask = scanlines_.upload(window_.renderer(), {Picture::kWidth * pitch, 1},
                                          cabinet::scanline_shades(pitch, strength));
    SDL_SetTextureBlendMode(mask, SDL_BLENDMODE_MOD);
    SDL_RenderCopy(window_.renderer(), mask, nullptr, nullptr);
}

void Screen::draw_glow(const Picture& picture, int strength) {
    SDL_Texture* light = glow_.upload(window_.renderer(), {cabinet::kGlowWidth, cabinet::kGlowHeight},
                                      cabinet::glow_of(picture, strength), SDL_ScaleModeLinear);
    SDL_SetTextureBlendMode(light, SDL_BLENDMODE_ADD);
    SDL_RenderCopy(window_.renderer(), light, nullptr, nullptr);
}

}  // namespace waka::player
