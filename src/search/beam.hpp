#pragma once

#include <map>

#include "base/random.hpp"
#include "search/walker.hpp"
#include "search/workers.hpp"

namespace waka::search {

/// What the beams of one search share.
struct Expedition {
    Workers& workers;
    Gait gait;
    Random random;
    /// Asked after each batch of legs.
    std::function<bool()> keep_going;

    Chart chart{};
    std::optional<Trail> goal{};
    bool stopped = false;
    u64 furthest = 0;  // the frame after the latest that any leg has reached

    [[nodiscard]] bool is_over() const { return goal || stopped; }
};

/// Lower is better.
using Cost = std::array<i64, 3>;
using Judge = std::function<Cost(const Trail&)>;

/// Trails that advance side by side. Of those that have walked about equally far, only the best go on, and
/// only one of a family from each cell, so that they spread over the maze.
class Beam {
public:
    Beam(Expedition& expedition, const std::vector<Trail>& starts, std::size_t width, Judge judge);

    void add(Trail trail);

    /// Walks every way from the best of the hindmost trails. Returns the legs that were not lost, for the
    /// caller to `add` those that it wants.
    std::vector<Leg> advance();

    [[nodiscard]] bool can_advance() const { return !ranks_.empty() && !expedition_.is_over(); }
    /// How far the last to advance had walked.
    [[nodiscard]] int steps() const;

    /// The best that have yet to advance, which ends the beam.
    std::vector<Trail> take_best();

private:
    std::vector<Trail> best_of(std::vector<Trail> trails);

    Expedition& expedition_;
    std::size_t width_;
    Judge judge_;
    std::map<int, std::vector<Trail>> ranks_;
    int rank_ = -1;
};

}  // namespace waka::search
