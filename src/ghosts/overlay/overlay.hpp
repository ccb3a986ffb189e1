#pragma once

#include <functional>
#include <memory>
#include <span>

#include "board/video/picture.hpp"
#include "ghosts/lab.hpp"
#include "ghosts/observing/collisions.hpp"
#include "ghosts/observing/forecast.hpp"
#include "ghosts/overlay/style.hpp"
#include "ghosts/sandbox/survey.hpp"

namespace waka::ghosts {

class Canvas;

constexpr int kMaxOverlayScale = 8;

/// An actor that the pointer is carrying.
struct Drag {
    Actor actor;
    Tile from;
    std::optional<Pose> landing;  // absent where letting go removes a ghost
};

/// All that is drawn over one picture.
struct Overlay {
    Lab lab;
    OverlayStyle style;
    Paths paths;
    std::optional<HalfFrame> magnified;
    std::optional<Drag> drag;

    /// Another's drawing, which comes first. Without `shows_lab` it is all that there is.
    std::function<void(Canvas&)> guide;
    bool shows_lab = true;

    /// Either of these takes the place of the picture and of all the above.
    std::shared_ptr<const MazeMap> map;
    std::shared_ptr<const DangerMap> danger;
    std::optional<int> map_frame;  // of its animation; without one, the map is a still

    /// It is in the maze, and the style does not leave it out.
    [[nodiscard]] bool shows(Ghost ghost) const {
        return style.shows(ghost) && !is_removed(lab.watcher().ram(), ghost);
    }
};

/// Until every ghost of a map's animation is caught or has gone round its loop.
int animation_frames(const MazeMap& map);

/// Fills `out` with the picture at `scale` times its size, and draws the overlay on it.
/// `out` is 224 * scale by 288 * scale upright 0xffRRGGBB words, top row first; `scale` is 1 to
/// kMaxOverlayScale, and 3 looks best. When a cocktail table turns the picture, the overlay turns with it.
void draw_overlay(const board::Picture& picture, const Overlay& overlay, int scale, std::span<u32> out);

/// The same without the overlay.
void draw_enlarged(const board::Picture& picture, int scale, std::span<u32> out);

}  // namespace waka::ghosts
