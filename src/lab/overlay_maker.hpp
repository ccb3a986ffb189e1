#pragma once

#include "ghosts/overlay/overlay.hpp"
#include "replay/timeline.hpp"

namespace waka::lab {

/// Gathers what the overlay shows of a timeline. Keep one from frame to frame: that makes the paths cheap.
class OverlayMaker {
public:
    /// `stick` is what will be held from now on; by default, what is held now. The magnifier replays the last
    /// two frames, which is quick only with snapshots.
    ghosts::Overlay make(replay::Timeline& timeline, const ghosts::Lab& lab,
                         std::optional<board::Buttons> stick = {});

    ghosts::OverlayStyle style;

    /// The most frames to run ahead in one call. On a slow machine, fewer let a new path grow over a few
    /// frames.
    int most_work = ghosts::Forecast::kFrames;

private:
    ghosts::Forecast forecast_;
};

}  // namespace waka::lab
