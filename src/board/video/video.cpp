#include "board/video/video.hpp"

#include <algorithm>

#include "board/video/pixel_runs.hpp"

namespace waka::board {

Video::Video(const Graphics& graphics) : graphics_(&graphics) {
    picture_.palette = graphics.colours.palette();
    picture_.turn = static_cast<int>(graphics.monitor);
    changed_.fill((u64{1} << Picture::kCellsPerBand) - 1);
}

int Video::slots_before(const State& state, u64 time) {
    const auto since_start = static_cast<i64>(time - state.frame * kFrameLength) - Beam::kStart;
    return static_cast<int>(std::clamp<i64>(since_start / 2, 0, kSlotsPerFrame));
}

void Video::before_write(const State& state, u64 time) {
    if (state.timing == Timing::Mame) return;
    ++writes_seen_;
    catch_up(state, slots_before(state, time));
}

void Video::before_tile_write(const State& state, u64 time, int offset) {
    if (state.timing == Timing::Mame) return;
    ++writes_seen_;
    const int slot = slots_before(state, time);
    const int band =
        state.latch[Latch::Flip] ? Picture::kBands - 1 - band_of_tile(offset) : band_of_tile(offset);
    // If the band under the beam does not show this tile, it can wait and perhaps be drawn whole.
    const bool under_beam = band == slot / kSlotsPerBand;
    catch_up(state, under_beam || every_cycle_ ? slot : slot - slot % kSlotsPerBand);
}

void Video::draw_until(const State& state, u64 time) {
    constexpr int kLinePixels = 2 * kLineLength, kBandPixels = 8 * kLinePixels;
    const auto shown_for = static_cast<i64>(time - state.frame * kFrameLength) - kBlankLines * kLineLength;
    const int end = static_cast<int>(std::clamp<i64>(2 * shown_for, 0, Picture::kBands * kBandPixels));
    const CellRenderer::Sprites sprites = CellRenderer::read_sprites(state, graphics_->sprite_wiring);
    while (pixels_drawn_ < end) {
        const int band = pixels_drawn_ / kBandPixels;
        CellRenderer::Cells cells{};
        CellRenderer().draw(state, sprites, *graphics_, band, cells);
        for (; pixels_drawn_ < std::min(end, (band + 1) * kBandPixels); ++pixels_drawn_) {
            const int x = pixels_drawn_ % kLinePixels, in_cell = pixels_drawn_ / kLinePixels % 8 * 8 + x % 8;
            if (x >= Picture::kHeight) continue;
            picture_.cells[band][x / 8][in_cell] = cells[x / 8][in_cell];
            changed_[band] |= u64{1} << x / 8;
        }
        bands_[band].forget();
    }
}

void Video::finish_frame(const State& state) {
    if (pixels_drawn_ > 0) {
        draw_until(state, (state.frame + 1) * kFrameLength);
        pixels_drawn_ = 0;
    } else if (state.timing == Timing::Mame) {
        draw_bands(state, 0, Picture::kBands);
    } else {
        catch_up(state, kSlotsPerFrame);
    }
    slot_ = 0;
    whole_ = true;
}

void Video::restart() {
    slot_ = pixels_drawn_ = 0;
    whole_ = false;
}

void Video::set_graphics(const Graphics& graphics) {
    graphics_ = &graphics;
    for (CellRenderer& band : bands_) band.forget();
    whole_ = false;
}

const Picture& Video::picture(const State& state) {
    if (state.timing == Timing::Board && state.in_frame) catch_up(state, slots_before(state, state.clock));
    if (!whole_) draw_bands(state, (slot_ + kSlotsPerBand - 1) / kSlotsPerBand, Picture::kBands);
    return picture_;
}

void Video::catch_up(const State& state, int slot) {
    while (slot_ < slot) {
        const int band = slot_ / kSlotsPerBand;
        const int end = slot / kSlotsPerBand;
        if (slot_ % kSlotsPerBand == 0 && end > band && !every_cycle_) {
            draw_bands(state, band, end);
            slot_ = end * kSlotsPerBand;
        } else {
            follow_beam(state, slot);
        }
    }
}

/// Goes as far as `slot` or the end of the line, whichever comes first.
void Video::follow_beam(const State& state, int slot) {
    const int line = slot_ / Beam::kSlotsPerLine;
    const int line_start = line * Beam::kSlotsPerLine;
    const int end = std::min(slot - line_start, Beam::kSlotsPerLine);
    beam_.fetch(state, graphics_->sprite_wiring, line, slot_ - line_start, end);
    slot_ = line_start + end;
    if (end < Beam::kSlotsPerLine) return;

    const int band = line / 8;
    const Beam::Line pixels = beam_.paint(*graphics_, line);
    u64 changed = 0;
    for (int cell = 0; cell < Picture::kCellsPerBand; ++cell) {
        u8* target = &picture_.cells[band][cell][8 * (line % 8)];
        const u64 run = pixel_runs::load(&pixels[8 * cell]);
        changed |= u64{run != pixel_runs::load(target)} << cell;
        pixel_runs::store(target, run);
    }
    changed_[band] |= changed;
    if (changed != 0) bands_[band].forget();
}

void Video::draw_bands(const State& state, int first, int end) {
    const CellRenderer::Sprites sprites = CellRenderer::read_sprites(state, graphics_->sprite_wiring);
    for (int band = first; band < end; ++band) {
        if (every_cycle_) bands_[band].forget();
        changed_[band] |= bands_[band].draw(state, sprites, *graphics_, band, picture_.cells[band]);
    }
}

}  // namespace waka::board
