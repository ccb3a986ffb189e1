#pragma once

#include "board/state.hpp"

namespace waka::search {

/// A measure of progress that needs no knowledge of the game: how often a run has changed bytes of RAM that
/// it had seldom changed before. Timers and positions wear out at once, and then a dot eaten, a brick broken
/// or a door opened is what scores.
class Novelty {
public:
    /// Takes in the step between two states of the run.
    void add(const board::State& before, const board::State& after);

    [[nodiscard]] i64 score() const { return score_; }

private:
    std::array<u8, sizeof(board::State::ram)> changes_{};
    i64 score_ = 0;
};

}  // namespace waka::search
