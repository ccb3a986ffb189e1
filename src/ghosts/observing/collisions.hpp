#pragma once

#include <bitset>

#include "board/state.hpp"
#include "board/step.hpp"
#include "ghosts/facts.hpp"

namespace waka::ghosts {

/// The side of the bounding boxes that the lab offers for comparison, in pixels.
constexpr int kBoxSide = 8;

/// The collision checks with which a half-frame begins: what they read, and what they found.
struct HalfFrame {
    struct OfGhost {
        Pair pixels;
        Tile tile;
        bool is_in_maze = false;  // and not eyes
        bool tile_compared = false, pixels_compared = false;
        bool swapped = false;  // it has Pac-Man's tile of the half-frame before, and he has its
    };

    u64 frame;
    int half;   // 1 or 2
    u64 clock;  // when the checks were over
    Pair pacman_pixels;
    Tile pacman_tile;
    std::array<OfGhost, 4> ghosts;
    std::optional<Ghost> hit;

    [[nodiscard]] const OfGhost& of(Ghost ghost) const { return ghosts[index_of(ghost)]; }
    [[nodiscard]] bool tile_check_hit(Ghost ghost) const;
    [[nodiscard]] bool pixel_check_hit(Ghost ghost) const;
    [[nodiscard]] bool boxes_overlap(Ghost ghost) const;

    /// The ghost's pixel pair minus Pac-Man's, in bytes, as the pixel check takes it.
    [[nodiscard]] Pair offset_of(Ghost ghost) const;

    /// The one that was hit, or else the nearest in the maze.
    [[nodiscard]] std::optional<Ghost> nearest() const;
};

/// Finds the half-frames in a run that is stepped, by what the program reads. It needs no address in the
/// code.
///
/// The checks lie between the last write that moves somebody and either a hit or the look at Pac-Man's stall
/// with which his move begins.
class HalfFrameWatch {
public:
    /// `state` is the machine's after the step. True if that ended a half-frame's checks.
    bool observe(const board::Step& step, const board::State& state);

    [[nodiscard]] const std::optional<HalfFrame>& last() const { return last_; }

private:
    [[nodiscard]] bool has_read_pair(int address) const;
    bool end_checks(const board::State& state);

    std::bitset<0x100> read_;  // which of 4d00-4dff
    std::optional<HalfFrame> last_;
};

}  // namespace waka::ghosts
