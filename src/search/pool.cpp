#include "search/pool.hpp"

#include <algorithm>
#include <utility>

namespace waka::search {
namespace {

constexpr int kStrikesToWander = 3, kStrikesToRetire = 32, kTriesFromNewSpot = 6;

/// Near copies of one place would crowd out the ways back.
constexpr std::size_t kMostOfOneMerit = 4;

}  // namespace

SharedPlace Pool::pick(Random& random) const {
    return entries_.empty() ? nullptr : entries_[random.skewed_below(entries_.size())].place;
}

void Pool::learn(const Probe& probe, const Finding& finding, Random& random) {
    const SharedPlace& gain = finding.gains[static_cast<int>(aim_)];
    const bool fruitful = gain != nullptr && admit(gain);
    if (const auto origin = std::ranges::find(entries_, probe.from, &Entry::place);
        origin != entries_.end()) {
        const bool stick_is_dead = std::exchange(origin->last_ending, finding.ending) == finding.ending;
        if (!fruitful) ++origin->strikes;
        const int strikes = origin->strikes;
        if (stick_is_dead || strikes >= kStrikesToRetire) entries_.erase(origin);
        if (gain == nullptr && finding.last != nullptr && !scout(finding) && strikes >= kStrikesToWander &&
            strikes < kStrikesToRetire) {
            wander_to(finding.last, strikes);
        }
    }
    while (entries_.size() > kMaxPlaces) {
        entries_.erase(entries_.begin() +
                       static_cast<std::ptrdiff_t>(random.between(kMaxPlaces / 4, kMaxPlaces)));
    }
}

std::span<Pool::Entry> Pool::equals_of(const Place& place) {
    return std::ranges::equal_range(entries_, place.merit(aim_), std::greater(), &Entry::merit);
}

void Pool::insert(const SharedPlace& place, int strikes) {
    const Entry entry{place, place->merit(aim_), strikes};
    // Among equals the earlier comes first, for the sake of short scripts.
    const auto comes_before = [](const Entry& a, const Entry& b) {
        return a.merit != b.merit ? a.merit > b.merit : a.place->state.frame < b.place->state.frame;
    };
    entries_.insert(std::ranges::upper_bound(entries_, entry, comes_before), entry);
}

void Pool::erase(const Entry& entry) { entries_.erase(entries_.begin() + (&entry - entries_.data())); }

bool Pool::admit(const SharedPlace& place) {
    const std::span<Entry> equals = equals_of(*place);
    if (std::ranges::any_of(equals, [&](const Entry& e) { return e.place->state.ram == place->state.ram; }))
        return false;
    if (equals.size() >= kMostOfOneMerit) {
        if (equals.back().place->state.frame <= place->state.frame) return false;
        erase(equals.back());
    }
    insert(place, 0);
    return true;
}

/// The last things to do may lie further off than one probe goes, so each part of the screen gets a few
/// tries.
bool Pool::scout(const Finding& finding) {
    const Merit merit = finding.last->merit(aim_);
    if (!finding.spot || !scouted_.emplace(merit, *finding.spot).second) return false;
    entries_.insert(std::ranges::lower_bound(entries_, merit, std::greater(), &Entry::merit),
                    {finding.last, merit, kStrikesToRetire - kTriesFromNewSpot});
    return true;
}

void Pool::wander_to(const SharedPlace& place, int strikes) {
    const std::span<Entry> equals = equals_of(*place);
    if (equals.size() > kMostOfOneMerit) return;  // scouts are out
    if (equals.size() == kMostOfOneMerit) erase(equals.front());
    insert(place, strikes);
}

}  // namespace waka::search
