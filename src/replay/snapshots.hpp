#pragma once

#include <map>
#include <memory>

#include "ghosts/observing/aims.hpp"
#include "replay/alterations.hpp"

namespace waka::replay {

struct Snapshot {
    board::State state;
    std::optional<ghosts::Aims> aims;  // they depend on the run so far, so a jump could not work them out
    Alterations alterations;
};

/// A run's snapshots, in bounded memory. Some lie evenly over the whole run, so that no frame is far from
/// one. The rest lie close together where the run has last been, so that a step back from there is short.
/// A copy shares the states.
class SnapshotStore {
public:
    static constexpr u64 kClosestSpacing = 16;  // frames
    static constexpr std::size_t kMostEven = 6000, kMostNearby = 1024;

    explicit SnapshotStore(Snapshot origin) : origin_(std::move(origin)) {}

    [[nodiscard]] const board::State& origin() const { return origin_.state; }
    [[nodiscard]] std::size_t size() const { return 1 + even_.size() + nearby_.size(); }

    /// The latest from an earlier frame, or else the origin. It lasts until the store is changed.
    [[nodiscard]] const Snapshot& before(u64 frame) const;

    /// Call it at each frame's end, whether that is run for the first time or again.
    void offer(const board::State& state, const std::optional<ghosts::Aims>& aims,
               const Alterations& alterations);

    void drop_after(u64 frame);

private:
    using ByFrame = std::map<u64, std::shared_ptr<const Snapshot>>;

    Snapshot origin_;
    ByFrame even_, nearby_;
    u64 spacing_ = kClosestSpacing;  // of `even_`; it doubles whenever that is full
};

}  // namespace waka::replay
