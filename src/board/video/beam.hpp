#pragma once

#include <array>

#include "board/video/graphics.hpp"
#include "board/video/picture.hpp"

namespace waka::board {

/// The video circuit on one raster line, read by read. It has the shared bus in every odd T-state:
/// 96 slots a line, four for each of six sprites and then two for each of 36 tiles [FPGA].
class Beam {
public:
    static constexpr int kSlotsPerLine = kLineLength / 2;
    /// Slot 0 of the first line falls in the T-state after this one, counted from the frame's start.
    static constexpr int kStart = kBlankLines * kLineLength - 16;

    using Line = std::array<u8, Picture::kHeight>;

    /// Makes the reads of slots `first` to `end - 1` of a line.
    void fetch(const State& state, SpriteWiring wiring, int line, int first, int end);

    /// The line's palette indices, once all its slots are fetched.
    [[nodiscard]] Line paint(const Graphics& graphics, int line) const;

private:
    static constexpr int kSpriteSlots = 24;

    struct Tile {
        u8 code, colour;
        bool flipped;
    };

    void fetch_sprite(const State& state, SpriteWiring wiring, int slot);

    /// Each 8-pixel half of a sprite is fetched apart, so a write between them can tear it [FPGA].
    std::array<std::array<Sprite, 2>, Sprite::kCount> halves_{};
    std::array<Tile, Picture::kCellsPerBand> tiles_{};
};

}  // namespace waka::board
