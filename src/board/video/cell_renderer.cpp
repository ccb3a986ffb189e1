#include "board/video/cell_renderer.hpp"

#include <algorithm>
#include <bit>

#include "board/video/pixel_runs.hpp"

namespace waka::board {
namespace {

constexpr u64 kWholeBand = (u64{1} << Picture::kCellsPerBand) - 1;

u64 cells_under(const Sprite& sprite) {
    const u32 width = sprite.first_pixel() % 8 == 0 ? 0b11 : 0b111;
    return u64{std::rotl(width, sprite.first_pixel() / 8)} << Sprite::kFirstCell;
}

/// Brings `row` up to date from tile or colour RAM, and gives a bit for each byte that differed.
u64 update_row(std::array<u8, Picture::kCellsPerBand>& row, const u8* ram, int band) {
    u64 differing = 0;
    const auto update = [&](int cell) {
        const u8 now = ram[tile_offset(band, cell)];
        differing |= u64{row[cell] != now} << cell;
        row[cell] = now;
    };
    update(0);
    update(1);
    update(34);
    update(35);
    if (std::memcmp(&row[2], &ram[tile_offset(band, 2)], 32) != 0) {
        for (int cell = 2; cell < 34; ++cell) update(cell);
    }
    return differing;
}

u64 reversed(u64 cells) {
    u64 result = 0;
    for (; cells != 0; cells &= cells - 1)
        result |= u64{1} << (Picture::kCellsPerBand - 1 - std::countr_zero(cells));
    return result;
}

void paint_sprite(const Graphics& graphics, const Sprite& sprite, int top, int cell, Picture::Cell& pixels) {
    static constexpr auto kInside = [] {
        std::array<u8, 8 + Sprite::kSize + 8> mask{};
        std::fill_n(&mask[8], Sprite::kSize, 0xff);
        return mask;
    }();
    // The sprite's pixel at the cell's edge: from -7 to 15.
    const int from = ((8 * (cell - Sprite::kFirstCell) - sprite.first_pixel() + 8) & 0xff) - 8;
    const u64 inside = pixel_runs::load(&kInside[8 + from]);
    const pixel_runs::Paint paint(graphics.colours.indices(sprite.colour));
    const u8* art = graphics.sprites.line(sprite.picture(), 0, sprite.mirrored_along()) + from;
    const int mirror = sprite.mirrored_across() ? 15 : 0;
    for (int line = std::max(top, 0); line < std::min(top + Sprite::kSize, 8); ++line) {
        const u64 run = paint(art + Sprite::kSize * ((line - top) ^ mirror)) & inside;
        pixel_runs::store(&pixels[8 * line], pixel_runs::cover(pixel_runs::load(&pixels[8 * line]), run));
    }
}

}  // namespace

CellRenderer::Sprites CellRenderer::read_sprites(const State& state, SpriteWiring wiring) {
    Sprites sprites{};
    for (int number = first_sprite(state.timing); number <= last_sprite(state.timing); ++number) {
        sprites[number] = Sprite::read(state, number, wiring);
    }
    return sprites;
}

u64 CellRenderer::draw(const State& state, const Sprites& sprites, const Graphics& graphics, int band,
                       Cells& cells) {
    u64 stale = update_tiles(state, band) | update_sprites(sprites, band);
    if (!valid_) stale = kWholeBand;
    valid_ = true;

    u64 changed = 0;
    for (; stale != 0; stale &= stale - 1) {
        const int cell = std::countr_zero(stale);
        const Picture::Cell pixels = paint(graphics, band, cell);
        u64 difference = 0;
        for (int at = 0; at < 64; at += 8) {
            const u64 run = pixel_runs::load(&pixels[at]);
            difference |= run ^ pixel_runs::load(&cells[cell][at]);
            pixel_runs::store(&cells[cell][at], run);
        }
        changed |= u64{difference != 0} << cell;
    }
    return changed;
}

u64 CellRenderer::update_tiles(const State& state, int band) {
    const bool flipped = state.latch[Latch::Flip];
    if (flipped != flipped_) valid_ = false;
    flipped_ = flipped;
    const int source = flipped ? Picture::kBands - 1 - band : band;
    const u64 differing = update_row(codes_, state.ram.data(), source) |
                          update_row(colours_, &state.ram[kColourRam - kTileRam], source);
    return flipped ? reversed(differing) : differing;
}

u64 CellRenderer::update_sprites(const Sprites& sprites, int band) {
    unsigned touching = 0;
#pragma GCC unroll 8
    for (int number = 0; number < Sprite::kCount; ++number) {
        const int top = sprites[number].first_line(number) - 8 * band;
        touching |= unsigned{top > -Sprite::kSize && top < 8} << number;
    }
    u64 stale = 0;
    for (unsigned rest = touching | touching_; rest != 0; rest &= rest - 1) {
        const int number = std::countr_zero(rest);
        const bool was_here = (touching_ >> number & 1) != 0, is_here = (touching >> number & 1) != 0;
        if (was_here == is_here && sprites_[number] == sprites[number]) continue;
        if (was_here) stale |= cells_under(sprites_[number]);
        if (is_here) stale |= cells_under(sprites[number]);
        sprites_[number] = sprites[number];
    }
    touching_ = touching;
    return stale;
}

Picture::Cell CellRenderer::paint(const Graphics& graphics, int band, int cell) const {
    const int source = flipped_ ? Picture::kCellsPerBand - 1 - cell : cell;
    const u8* pens = graphics.tiles.pens(codes_[source], flipped_);
    const pixel_runs::Paint paint(graphics.colours.indices(colours_[source]));
    Picture::Cell pixels;
#pragma GCC unroll 8
    for (int at = 0; at < 64; at += 8) pixel_runs::store(&pixels[at], paint(pens + at));

    // A lower-numbered sprite covers a higher one [MAME].
    for (unsigned rest = touching_; rest != 0; rest ^= std::bit_floor(rest)) {
        const int number = std::bit_width(rest) - 1;
        const Sprite& sprite = sprites_[number];
        if ((cells_under(sprite) >> cell & 1) == 0 || sprite.is_cut_off_in(cell, graphics.sprite_wiring))
            continue;
        paint_sprite(graphics, sprite, sprite.first_line(number) - 8 * band, cell, pixels);
    }
    return pixels;
}

}  // namespace waka::board
