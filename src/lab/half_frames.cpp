#include "lab/half_frames.hpp"

#include <algorithm>

namespace waka::lab {

std::vector<ghosts::HalfFrame> watch_half_frames(replay::Timeline& timeline, replay::Moment end,
                                                 ghosts::HalfFrameWatch& watch) {
    std::vector<ghosts::HalfFrame> found;
    while (timeline.now() < end) {
        if (!timeline.state().in_frame) {
            timeline.begin_frame();
        } else if (watch.observe(timeline.step(), timeline.state())) {
            found.push_back(*watch.last());
        }
    }
    return found;
}

RecentHalfFrames recent_half_frames(replay::Timeline& timeline, u64 frames) {
    const replay::Moment now = timeline.now();
    timeline.seek(replay::Moment::before_frame(now.frame - std::min(now.frame, frames)));
    RecentHalfFrames recent;
    recent.all = watch_half_frames(timeline, now, recent.watch);
    return recent;
}

}  // namespace waka::lab
