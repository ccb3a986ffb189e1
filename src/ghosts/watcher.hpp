#pragma once

#include <vector>

#include "board/state.hpp"
#include "ghosts/observing/aims.hpp"

namespace waka::ghosts {

/// The little that is worth keeping of the frame before.
struct Glimpse {
    struct OfGhost {
        Pair pixels;
        Tile collision_tile, look_ahead;
        bool steers = false, blue = false, eyes = false, hit = false;
    };

    Pair pacman_pixels;
    Tile pacman_tile;
    int random_index = 0;
    std::array<OfGhost, 4> ghosts{};
};

/// The RAM at the end of the latest frame, and what takes two frames to see. A plain value, cheap to feed.
///
/// Feed it every frame's end. After a jump to frame N it knows of no frame before, so to see a pass-through
/// in N, feed it N - 1 first. Feeding it the same frame again replaces that frame.
class Watcher {
public:
    /// Without `aims` there is no program to ask, and the written rules stand in for it.
    void observe(u64 frame, const RamDump& ram, const std::optional<Aims>& aims = {});

    /// `state` is at the end of a frame.
    void observe(const board::State& state, const std::optional<Aims>& aims = {}) {
        observe(state.shown_frame(), state.dump_ram(), aims);
    }

    [[nodiscard]] u64 frame() const { return frame_; }
    [[nodiscard]] const RamDump& ram() const { return ram_; }
    [[nodiscard]] bool in_play() const { return in_play_; }

    [[nodiscard]] const std::optional<Aims>& aims() const { return aims_; }

    /// Never one that the program is known not to use.
    [[nodiscard]] std::optional<Tile> target(Ghost ghost) const;
    [[nodiscard]] std::vector<Tile> path(Ghost ghost) const;

    /// The target of its latest choice.
    [[nodiscard]] std::optional<Tile> aimed(Ghost ghost) const;

    /// In its present mode.
    [[nodiscard]] Deviation deviation(Ghost ghost) const;

    /// Absent unless this frame and the one before were both in play.
    [[nodiscard]] const std::optional<Glimpse>& before() const { return before_; }

    /// It swapped tiles with Pac-Man in this frame, and neither collision check noticed.
    [[nodiscard]] bool passed_through(Ghost ghost) const;
    [[nodiscard]] bool pass_through() const;

    /// It chose the way out of its look-ahead tile in this frame.
    [[nodiscard]] bool chose(Ghost ghost) const;

private:
    RamDump ram_{};
    u64 frame_ = 0;
    bool in_play_ = false;
    std::optional<Glimpse> before_;
    std::optional<Aims> aims_;
};

}  // namespace waka::ghosts
