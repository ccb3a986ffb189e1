#pragma once

#include "ghosts/observing/collisions.hpp"
#include "replay/timeline.hpp"

namespace waka::lab {

/// Longer than the pause for an eaten ghost, in which no check runs.
constexpr u64 kMostFramesBetweenChecks = 120;

/// Steps a timeline on to `end`, and lists the half-frames on the way.
std::vector<ghosts::HalfFrame> watch_half_frames(replay::Timeline& timeline, replay::Moment end,
                                                 ghosts::HalfFrameWatch& watch);

struct RecentHalfFrames {
    std::vector<ghosts::HalfFrame> all;
    ghosts::HalfFrameWatch watch;  // ready to go on from here
};

/// Those of the frame under way, and of `frames` whole ones before it, by replaying them.
RecentHalfFrames recent_half_frames(replay::Timeline& timeline, u64 frames = 2);

}  // namespace waka::lab
