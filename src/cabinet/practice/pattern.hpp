#pragma once

#include <map>

#include "cabinet/practice/play_log.hpp"
#include "ghosts/overlay/canvas.hpp"
#include "replay/timeline.hpp"

namespace waka::cabinet {

/// About 40 minutes. A game reaches the last level that differs from the one before well within that.
constexpr u64 kMostPatternFrames = 150'000;

/// The way that a recording's Pac-Man took through one level, from a full maze.
struct Route {
    Life life;
    std::vector<ghosts::Pair> pixels;  // at the end of each of its frames
};

/// A recording to play against.
class Pattern {
public:
    /// Plays `run` from its start up to the frame `end`.
    Pattern(replay::Timeline run, u64 end);

    /// Absent if the recording begins no level.
    [[nodiscard]] std::optional<int> first_level() const;

    /// That level's, or else the nearest earlier one's, since one pattern often serves many levels. Or null.
    [[nodiscard]] const Route* route_for(int level) const;

private:
    std::map<int, Route> routes_;
};

/// The first turn at which a life differs from a route.
struct Departure {
    enum class Kind : u8 {
        Mistimed,  // the right turn, `frames` later
        Other,     // another way or at another place, `frames` later
        Missed,
    };

    Kind kind;
    std::size_t turn;  // from 0
    i64 frames = 0;    // negative if early
};

/// `played` is how many frames the life has lasted.
std::optional<Departure> departure_from(const Route& route, const Life& life, u64 played);

/// Such as "Left the pattern at turn 7 (up): 3 frames late".
std::string describe_progress(const Route& route, const Life& life, u64 played);

/// Draws the route's Pac-Man as he was after `played` frames, his way from there, and his next turn.
void draw_route(ghosts::Canvas& canvas, const Route& route, u64 played);

}  // namespace waka::cabinet
