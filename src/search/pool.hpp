#pragma once

#include <set>

#include "base/random.hpp"
#include "search/probe.hpp"

namespace waka::search {

/// The places worth going on from, best first by one aim. From a place that keeps leading nowhere the search
/// first wanders further off, and then drops it, which is how it backs out of a dead end.
class Pool {
public:
    static constexpr std::size_t kMaxPlaces = 512;

    explicit Pool(Aim aim) : aim_(aim) {}

    /// Usually one of the best. Null if the pool is empty.
    [[nodiscard]] SharedPlace pick(Random& random) const;

    /// Learns from a probe, which need not have started from a place in this pool.
    void learn(const Probe& probe, const Finding& finding, Random& random);

    void clear() { *this = Pool(aim_); }

private:
    struct Entry {
        SharedPlace place;
        Merit merit;
        int strikes = 0;
        std::optional<u64> last_ending;
    };

    bool admit(const SharedPlace& place);
    bool scout(const Finding& finding);
    void wander_to(const SharedPlace& place, int strikes);
    void insert(const SharedPlace& place, int strikes);
    void erase(const Entry& entry);
    [[nodiscard]] std::span<Entry> equals_of(const Place& place);

    Aim aim_;
    std::vector<Entry> entries_;
    std::set<std::pair<Merit, Spot>> scouted_;
};

}  // namespace waka::search
