#include "replay/snapshots.hpp"

#include <algorithm>

namespace waka::replay {

const Snapshot& SnapshotStore::before(u64 frame) const {
    const Snapshot* latest = &origin_;
    for (const ByFrame* states : {&even_, &nearby_}) {
        const auto later = states->lower_bound(frame);
        if (later != states->begin() && std::prev(later)->first > latest->state.frame)
            latest = std::prev(later)->second.get();
    }
    return *latest;
}

void SnapshotStore::offer(const board::State& state, const std::optional<ghosts::Aims>& aims,
                          const Alterations& alterations) {
    const u64 frame = state.frame;
    if (frame % kClosestSpacing != 0) return;
    auto& place = (frame % spacing_ == 0 ? even_ : nearby_)[frame];
    if (!place) place = std::make_shared<const Snapshot>(Snapshot{state, aims, alterations});

    if (even_.size() >= kMostEven) {
        spacing_ *= 2;
        for (auto each = even_.begin(); each != even_.end();) {
            const auto here = each++;
            if (here->first % spacing_ != 0) nearby_.insert(even_.extract(here));
        }
    }
    const auto distance = [frame](auto each) {
        return std::max(each->first, frame) - std::min(each->first, frame);
    };
    while (nearby_.size() > kMostNearby) {
        const auto first = nearby_.begin(), last = std::prev(nearby_.end());
        nearby_.erase(distance(first) >= distance(last) ? first : last);
    }
}

void SnapshotStore::drop_after(u64 frame) {
    for (ByFrame* states : {&even_, &nearby_}) states->erase(states->upper_bound(frame), states->end());
}

}  // namespace waka::replay
