#pragma once

#include "cabinet/cabinet.hpp"

namespace waka::web {

/// The most frames that the paths are run ahead for one picture, so that a turn of the stick drops no frame.
constexpr int kForecastFramesPerDraw = 24;

/// Tells when the lab has a new picture although the game stands still.
class LabView {
public:
    /// Call it once for each refresh. `moved` says whether the game did.
    bool needs_drawing(cabinet::Cabinet& cabinet, bool moved);

    /// For a change that it cannot see, such as one map for another.
    void note_change() { draws_left_ = ghosts::Forecast::kFrames / kForecastFramesPerDraw; }

private:
    struct Look {
        ghosts::OverlayStyle style;
        std::array<bool, 4> stick{};
        int half = 0, map_stage = -1;
        bool operator==(const Look&) const = default;
    };

    Look shown_;
    int draws_left_ = 0;  // until the paths have grown to their full length
};

}  // namespace waka::web
