#pragma once

namespace waka::cabinet {

struct Size {
    int width = 0, height = 0;
    bool operator==(const Size&) const = default;
};

struct Rect {
    int x = 0, y = 0, width = 0, height = 0;
    bool operator==(const Rect&) const = default;
};

struct PictureShape {
    bool square_pixels = false;  // otherwise 3:4, as the monitor was
    bool whole_scale = false;
    int rotation = 0;  // degrees clockwise: 0, 90, 180 or 270
    bool operator==(const PictureShape&) const = default;
};

struct Viewport {
    /// Where the picture lies in the window.
    Rect area;
    /// The size of that area before it is rotated.
    Size upright;
    /// Whole factors by which to enlarge the picture before smoothing it down to `upright`.
    /// Each pixel then stays sharp and equally wide, so that nothing shimmers as it moves.
    Size prescale;
};

/// In the upright picture's own pixels. It may lie outside.
struct PicturePoint {
    float x = 0, y = 0;
};

/// What lies under a pixel of the window.
PicturePoint picture_point(const Viewport& viewport, int rotation, float x, float y);

/// The largest picture of that shape that fits, centred.
Viewport fit_viewport(Size window, PictureShape shape);

}  // namespace waka::cabinet
