#pragma once

#include <array>

#include "board/video/graphics.hpp"
#include "board/video/picture.hpp"

namespace waka::board {

/// A shortcut: draws a band of 8 lines during which nothing that it shows was written, and of that band
/// only the cells whose tile or sprites differ from last time.
class CellRenderer {
public:
    using Cells = std::array<Picture::Cell, Picture::kCellsPerBand>;
    using Sprites = std::array<Sprite, Sprite::kCount>;

    /// The sprites that this timing shows; the others are moved off the screen.
    static Sprites read_sprites(const State& state, SpriteWiring wiring);

    /// Gives a bit for each cell whose pixels changed.
    u64 draw(const State& state, const Sprites& sprites, const Graphics& graphics, int band, Cells& cells);

    /// For when something else has drawn in the band.
    void forget() { valid_ = false; }

private:
    using Row = std::array<u8, Picture::kCellsPerBand>;

    u64 update_tiles(const State& state, int band);
    u64 update_sprites(const Sprites& sprites, int band);
    [[nodiscard]] Picture::Cell paint(const Graphics& graphics, int band, int cell) const;

    bool valid_ = false;
    bool flipped_ = false;
    Row codes_{}, colours_{};  // in the order of RAM, which flip reverses
    Sprites sprites_{};        // only those that touch the band
    unsigned touching_ = 0;    // a bit for each of those
};

}  // namespace waka::board
