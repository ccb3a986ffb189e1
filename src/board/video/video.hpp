#pragma once

#include <utility>

#include "board/video/beam.hpp"
#include "board/video/cell_renderer.hpp"

namespace waka::board {

/// Makes the picture. It does not tick: before a write changes what the beam would read, it draws what the
/// beam has passed since last time. With MAME's timing it draws everything at the frame's end.
class Video {
public:
    explicit Video(const Graphics& graphics);

    /// Call before a write at `time` changes a sprite register or flip.
    void before_write(const State& state, u64 time);

    /// The same for tile or colour RAM, where the offset tells which band cares.
    void before_tile_write(const State& state, u64 time, int offset);

    /// With MAME's timing: draws the pixels that the beam has passed by `time`, from the RAM as it stands.
    void draw_until(const State& state, u64 time);

    void finish_frame(const State& state);

    /// For when the state jumps to another moment.
    void restart();

    /// For when a chip has been edited. It must outlive this.
    void set_graphics(const Graphics& graphics);
    /// The same for a kit's change of bank. It costs nothing if the art stays.
    void follow_bank(const Graphics& graphics) {
        if (&graphics != graphics_) set_graphics(graphics);
    }
    /// Draws every line by the beam, or with MAME's timing every cell.
    void set_every_cycle(bool on) { every_cycle_ = on; }

    const Picture& picture(const State& state);
    CellMask take_changed_cells() { return std::exchange(changed_, {}); }

    /// How many writes the beam could have seen. A loop that adds to it is not idle.
    [[nodiscard]] u64 writes_seen() const { return writes_seen_; }

private:
    static constexpr int kSlotsPerBand = 8 * Beam::kSlotsPerLine;
    static constexpr int kSlotsPerFrame = Picture::kBands * kSlotsPerBand;

    static int slots_before(const State& state, u64 time);
    void catch_up(const State& state, int slot);
    void follow_beam(const State& state, int slot);
    void draw_bands(const State& state, int first, int end);

    const Graphics* graphics_;
    Picture picture_;
    CellMask changed_{};
    std::array<CellRenderer, Picture::kBands> bands_;
    Beam beam_;
    int slot_ = 0;          // how many of this frame's reads have been made
    int pixels_drawn_ = 0;  // by `draw_until` in this frame, counting the blank ones
    bool whole_ = false;    // a frame has been finished since the last restart
    bool every_cycle_ = false;
    u64 writes_seen_ = 0;
};

}  // namespace waka::board
