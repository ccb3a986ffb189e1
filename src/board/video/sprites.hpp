#pragma once

#include "board/state.hpp"

/// The sprites: 16 by 16 pixels, drawn over the tiles. Flip does not touch them [MAME].
/// The Beam draws them, and the CellRenderer as a shortcut.
namespace waka::board {

/// Which byte of the graphics chips holds a pixel of a sprite. Its four strips start at bytes 8, 16, 24 and
/// 0.
constexpr int sprite_byte(int picture, int line, int pixel) {
    return 0x1000 + 64 * picture + (pixel / 4 + 1) % 4 * 8 + line % 8 + 32 * (line / 8);
}

/// The ROM at 5F, unpacked to a byte for each 2-bit pen.
class SpriteRom {
public:
    static constexpr int kPictures = 64;

    explicit SpriteRom(const GraphicsChips& chips);

    /// 16 pens; `mirrored` reverses them. The 8 bytes on either side may be read too.
    [[nodiscard]] const u8* line(int picture, int line, bool mirrored = false) const {
        return &pens_[kMargin + ((mirrored * kPictures + picture) * 16 + line) * 16];
    }

private:
    static constexpr int kMargin = 8;

    std::array<u8, kMargin + 2 * kPictures * 256 + kMargin> pens_{};
};

/// One sprite's four registers.
struct Sprite {
    static constexpr int kCount = 8;
    static constexpr int kSize = 16;
    /// Sprites live in a 256-pixel line buffer, shown from the third cell of a band [FPGA].
    static constexpr int kFirstCell = 2;

    u8 attributes = 0;
    u8 colour = 0;
    u8 across = 0;  // picks the raster line; 0 is off the screen
    u8 along = 0;   // picks the place in the line

    static Sprite read(const State& state, int number, SpriteWiring wiring = {}) {
        const u8* attribute = &state.ram[(wiring.attributes & 0xfff) + 2 * number];
        const Sprite sprite{attribute[0], attribute[1], state.sprite_xy[2 * number],
                            state.sprite_xy[2 * number + 1]};
        return wiring.is_inverted ? sprite.inverted(number) : sprite;
    }

    /// What the plain board's registers would hold to show an inverted sprite in the same place [MAME].
    [[nodiscard]] Sprite inverted(int number) const {
        return {static_cast<u8>(attributes ^ 3), colour, static_cast<u8>((number <= 2 ? 270 : 271) - across),
                static_cast<u8>(kSize - along)};
    }

    /// An inverted sprite that starts before the line buffer does not show at its far end [MAME].
    [[nodiscard]] bool is_cut_off_in(int cell, SpriteWiring wiring) const {
        return wiring.is_inverted && first_pixel() >= 256 - kSize && cell >= 32;
    }

    [[nodiscard]] int picture() const { return attributes >> 2; }
    [[nodiscard]] bool mirrored_along() const { return (attributes & 1) != 0; }
    [[nodiscard]] bool mirrored_across() const { return (attributes & 2) != 0; }

    /// Sprites 0-2 are fetched before the line counter steps, so they land a line later [FPGA] [MAME].
    [[nodiscard]] int first_line(int number) const { return across - 31 + (number <= 2 ? 1 : 0); }

    /// In the line buffer, where it wraps.
    [[nodiscard]] u8 first_pixel() const { return static_cast<u8>(-along); }

    bool operator==(const Sprite&) const = default;
};

/// The board has time to fetch only sprites 1-6 [FPGA]; MAME draws all eight [MAME].
constexpr int first_sprite(Timing timing) { return timing == Timing::Board ? 1 : 0; }
constexpr int last_sprite(Timing timing) { return timing == Timing::Board ? 6 : 7; }

}  // namespace waka::board
