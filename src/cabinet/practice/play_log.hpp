#pragma once

#include <optional>
#include <vector>

#include "board/state.hpp"
#include "ghosts/geometry.hpp"

namespace waka::cabinet {

struct PacmanTurn {
    u64 after;  // frames since the life's first
    ghosts::Tile tile;
    ghosts::Direction way;
};

/// One stay in the maze, from the end of READY to a death or the last dot.
struct Life {
    u64 first;
    int player, level, difficulty;
    bool on_full_maze;
    int first_score;
    ghosts::Direction first_way;
    std::vector<PacmanTurn> turns;

    std::optional<u64> end;
    int last_score = 0;
    bool cleared = false;
    std::optional<u64> aided_from;  // by slow motion, a recording or the rack test
};

/// All of one player's lives on one level, or those so far.
struct LevelResult {
    int level, difficulty;
    u64 started;  // the frame
    u64 frames;   // in the maze, so without READY
    int points;
    bool cleared, aided;
};

/// READY is on show, and no dot has been eaten.
bool waits_at_full_maze(const board::State& state);

/// What Pac-Man has done in a run, as far as it was watched. Demo games are left out.
class PlayLog {
public:
    void frame_ended(const board::State& state, bool aided = false);

    /// Going back forgets what came later. Going forward unwatched forgets everything.
    void jumped_to(const board::State& state);

    [[nodiscard]] const std::vector<Life>& lives() const { return lives_; }

    /// The level of `lives()[index]`, up to that life. Nothing unless its start was watched.
    [[nodiscard]] std::optional<LevelResult> result_at(std::size_t index) const;
    [[nodiscard]] std::optional<LevelResult> latest_result() const {
        return lives_.empty() ? std::nullopt : result_at(lives_.size() - 1);
    }

private:
    std::vector<Life> lives_;
    u64 now_ = 0;
    bool was_in_maze_ = false;
};

}  // namespace waka::cabinet
