#pragma once

#include <imgui.h>

#include <optional>
#include <span>
#include <vector>

#include "board/video/graphics.hpp"

namespace waka::gui::debugger {

/// The graphics card, which only the player can reach.
class Textures {
public:
    enum class Slot : u8 { Game, Tiles, TileMap, SpriteSheet, Sprites, Count };

    virtual ~Textures() = default;

    /// Replaces a slot's picture with 0xffRRGGBB words, top row first. It is smoothed when it is scaled.
    virtual ImTextureID upload(Slot slot, int width, std::span<const u32> pixels) = 0;
};

struct Pixel {
    int x, y;
};

/// Where a picture lies in a window.
struct Placement {
    /// As large as fits in `room`, centred across it, from the cursor down.
    static Placement fit(int width, int height, ImVec2 room);

    [[nodiscard]] ImVec2 point(float x, float y) const { return {origin.x + x * zoom, origin.y + y * zoom}; }

    /// Enlarged by this and then smoothed down, pixels stay sharp and equally wide.
    [[nodiscard]] int prescale() const;

    /// Makes the picture an item of the window, and gives the pixel under the pointer.
    [[nodiscard]] std::optional<Pixel> show(ImTextureID texture) const;

    void outline(Pixel corner, int size) const;

    ImVec2 origin;
    float zoom;
    int width, height;
};

/// Upright pixels on which to draw the board's art.
class Canvas {
public:
    Canvas(const board::Graphics& graphics, int width, int height, u32 background);

    void tile(Pixel corner, u8 code, u8 colour);
    void sprite(Pixel corner, int picture, u8 colour, bool mirrored_along = false,
                bool mirrored_across = false);

    ImTextureID upload(Textures& textures, Textures::Slot slot, int scale) const;

private:
    void raster_line(Pixel top, std::span<const u8> pens, u8 colour);

    const board::Graphics& graphics_;
    int width_;
    std::vector<u32> pixels_;
};

ImU32 tint_of(board::Rgb colour);

}  // namespace waka::gui::debugger
