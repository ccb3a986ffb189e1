#include "board/video/beam.hpp"

#include "board/video/pixel_runs.hpp"

namespace waka::board {

void Beam::fetch(const State& state, SpriteWiring wiring, int line, int first, int end) {
    int slot = first;
    for (; slot < end && slot < kSpriteSlots; ++slot) fetch_sprite(state, wiring, slot);

    const bool flipped = state.latch[Latch::Flip];
    const int band = flipped ? Picture::kBands - 1 - line / 8 : line / 8;
    for (; slot < end; ++slot) {
        const int cell = (slot - kSpriteSlots) / 2;
        const int offset = tile_offset(band, flipped ? Picture::kCellsPerBand - 1 - cell : cell);
        if (slot % 2 == 0) {
            tiles_[cell].code = state.ram[offset];
        } else {
            tiles_[cell].colour = state.ram[kColourRam - kTileRam + offset];
            tiles_[cell].flipped = flipped;  // if it changes between the two reads, the second counts [guess]
        }
    }
}

void Beam::fetch_sprite(const State& state, SpriteWiring wiring, int slot) {
    const int number = first_sprite(Timing::Board) + slot / 4;
    const Sprite now = Sprite::read(state, number, wiring);
    Sprite& half = halves_[number][slot / 2 % 2];
    if (slot % 2 == 0) {
        half.attributes = now.attributes;
        half.across = now.across;
    } else {
        half.colour = now.colour;
    }
    if (slot % 4 == 1) halves_[number][0].along = halves_[number][1].along = now.along;
}

Beam::Line Beam::paint(const Graphics& graphics, int line) const {
    Line pixels;
    for (std::size_t cell = 0; cell < tiles_.size(); ++cell) {
        const Tile& tile = tiles_[cell];
        const pixel_runs::Paint paint(graphics.colours.indices(tile.colour));
        pixel_runs::store(&pixels[8 * cell],
                          paint(graphics.tiles.pens(tile.code, tile.flipped) + 8 * (line % 8)));
    }
    // In the line buffer the first opaque pixel wins [FPGA], which is the same as painting the last first.
    for (int number = last_sprite(Timing::Board); number >= first_sprite(Timing::Board); --number) {
        for (int side = 0; side < 2; ++side) {
            const Sprite& half = halves_[number][side];
            const int row = line - half.first_line(number);
            if (row < 0 || row >= Sprite::kSize) continue;
            const u8* pens = graphics.sprites.line(half.picture(), half.mirrored_across() ? 15 - row : row,
                                                   half.mirrored_along());
            for (int i = 8 * side; i < 8 * side + 8; ++i) {
                const u8 index = graphics.colours.indices(half.colour)[pens[i]];
                const int x = 8 * Sprite::kFirstCell + (half.first_pixel() + i) % 256;
                if (index != 0 && !half.is_cut_off_in(x / 8, graphics.sprite_wiring)) pixels[x] = index;
            }
        }
    }
    return pixels;
}

}  // namespace waka::board
