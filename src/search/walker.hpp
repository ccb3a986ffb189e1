#pragma once

#include <memory>

#include "search/chart.hpp"
#include "search/player.hpp"

namespace waka::search {

/// A moment of a run, and what `maximize` has come to by then.
struct Moment {
    board::State state;
    std::optional<ghosts::Aims> aims;
    expr::Value value;  // the latest that was not absent
    i64 gain = 0;       // since the maze's start
};

/// A way from the start of a maze to a cell where there is a choice.
struct Trail {
    Moment now;
    std::vector<Move> moves;
    int heading = kNoWay;
    int tile = kNoTile;  // what his cell showed before he came
    int turns = 0;
    int steps = 0;   // in cells, which is the beam's clock, since it stands still in a pause
    int family = 0;  // trails of one family compete for a cell
    std::shared_ptr<const Moment> cell_before;  // as he entered it; kept only for a pattern

    [[nodiscard]] Route route() const { return {moves, now.state.frame}; }
};

/// A trail taken one choice further.
struct Leg {
    enum class End : u8 {
        Lost,     // at a wall, or to `avoid`, or he was moved elsewhere
        Choice,   // at a junction, or somewhere else worth a choice
        Cleared,  // the items ran out, and the stick is about to work in a fresh maze
        Goal,
    };
    End end = End::Lost;
    Trail trail;
    std::vector<Sighting> sightings;
    i64 least_gain = 0;
};

/// How the player is walked.
struct Gait {
    Player player;
    bool is_pattern = false;     // he never turns back, and each turn is pressed a cell early
    bool minds_bonuses = false;  // there is also a choice before a scarce item and after a bonus
};

/// Leaves the trail's cell by `way`, and follows the corridor. It depends on its arguments alone.
Leg walk(Runner& runner, const Chart& chart, const Gait& gait, const Trail& from, int way);

/// Waits until the stick is about to work, which is a Choice.
Leg wait_for_stick(Runner& runner, const Trail& from);

/// How much a value has risen. A score that rolls over, from 999990 to 0, has risen by 10.
i64 rise(i64 from, i64 to);

}  // namespace waka::search
