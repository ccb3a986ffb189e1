#pragma once

#include "board/state.hpp"

/// Where things in RAM land on the raster.
namespace waka::board {

/// The offset into tile and colour RAM of a cell. The maze runs along the beam; the two cells at each end
/// of a band, which are the score and credit rows upright, run across it.
constexpr int tile_offset(int band, int cell) {
    if (cell < 2) return 0x3c2 + 32 * cell + band;
    if (cell >= 34) return 0x002 + 32 * (cell - 34) + band;
    return 0x040 + 32 * band + (cell - 2);
}

/// The reverse. The 16 offsets that are never shown give 28 or more.
constexpr int band_of_tile(int offset) {
    return offset < 0x040 || offset >= 0x3c0 ? (offset - 2) & 31 : offset / 32 - 2;
}

/// One sprite's four registers.
struct Sprite {
    static constexpr int kCount = 8;
    static constexpr int kSize = 16;
    /// Sprites live in a 256-pixel line buffer, shown from the third cell of a band.
    static constexpr int kFirstCell = 2;

    u8 attributes = 0;
    u8 colour = 0;
    u8 across = 0;  // picks the raster line; 0 is off the screen
    u8 along = 0;   // picks the place in the line

    static Sprite read(const State& state, int number) {
        const u8* attribute = &state.ram[(kSpriteAttributes & 0xfff) + 2 * number];
        return {attribute[0], attribute[1], state.sprite_xy[2 * number], state.sprite_xy[2 * number + 1]};
    }

    [[nodiscard]] int picture() const { return attributes >> 2; }
    [[nodiscard]] bool mirrored_along() const { return (attributes & 1) != 0; }
    [[nodiscard]] bool mirrored_across() const { return (attributes & 2) != 0; }

    /// Sprites 0-2 are fetched before the line counter steps, so they land a line later.
    [[nodiscard]] int first_line(int number) const { return across - 31 + (number <= 2 ? 1 : 0); }

    /// In the line buffer, where it wraps.
    [[nodiscard]] u8 first_pixel() const { return static_cast<u8>(-along); }

    bool operator==(const Sprite&) const = default;
};

/// The board has time to fetch only sprites 1-6; MAME draws all eight.
constexpr int first_sprite(Timing timing) { return timing == Timing::Board ? 1 : 0; }
constexpr int last_sprite(Timing timing) { return timing == Timing::Board ? 6 : 7; }

}  // namespace waka::board
