#include "search/pool.hpp"

#include <algorithm>
#include <utility>

namespace waka::search {
namespace {

constexpr int kStrikesToRetire = 24;
constexpr int kStrikesForAvoided = 2;

/// Near copies of one place would crowd out the ways back.
constexpr std::ptrdiff_t kMostOfOneMerit = 3;

}  // namespace

SharedPlace Pool::pick(Random& random) const {
    return entries_.empty() ? nullptr : entries_[random.skewed_below(entries_.size())].place;
}

void Pool::learn(const Probe& probe, const Finding& finding, Random& random) {
    const SharedPlace& gain = finding.gains[static_cast<int>(aim_)];
    const bool fruitful = gain != nullptr && admit(gain, random);
    const auto origin = std::ranges::find(entries_, probe.from, &Entry::place);
    if (origin == entries_.end()) return;
    if (!fruitful) origin->strikes += finding.verdict == Verdict::Avoided ? kStrikesForAvoided : 1;
    const bool stick_is_dead = std::exchange(origin->last_ending, finding.ending) == finding.ending;
    if (stick_is_dead || origin->strikes >= kStrikesToRetire) entries_.erase(origin);
}

bool Pool::admit(const SharedPlace& place, Random& random) {
    const Merit merit = place->merit(aim_);
    const auto [first, last] = std::ranges::equal_range(entries_, merit, std::greater(), &Entry::merit);
    // Among equals the earlier comes first, for the sake of short scripts.
    const auto spot =
        std::find_if(first, last, [&](const Entry& e) { return e.place->state.frame > place->state.frame; });
    const bool is_copy =
        std::any_of(first, last, [&](const Entry& e) { return e.place->state.ram == place->state.ram; });
    if (is_copy || spot - first >= kMostOfOneMerit) return false;

    const bool crowded = last - first >= kMostOfOneMerit;
    const std::ptrdiff_t after_equals = last - entries_.begin();
    entries_.insert(spot, {place, merit});
    if (crowded) {
        entries_.erase(entries_.begin() + after_equals);
    } else if (entries_.size() > kMaxPlaces) {
        entries_.erase(entries_.begin() +
                       static_cast<std::ptrdiff_t>(random.between(kMaxPlaces / 4, kMaxPlaces)));
    }
    return true;
}

}  // namespace waka::search
