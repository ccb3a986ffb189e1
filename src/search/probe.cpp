#include "search/probe.hpp"

#include <algorithm>
#include <limits>

#include "base/crc32.hpp"
#include "base/random.hpp"

namespace waka::search {
namespace {

constexpr u64 kProbeFrames = 384;

/// A probe that ends where the stick does nothing plays on, to see what comes of that.
constexpr u64 kOvertimeFrames = 128;
constexpr int kMostOvertimes = 8;  // the original's longest pause, with a cut scene, is about 1,000 frames

/// Places shortly before the end of a life were probably doomed. How shortly varies.
constexpr u64 kLeastMargin = 16, kMostMargin = 128;

constexpr u64 kShortestHold = 6;
constexpr std::array<u64, 3> kLongestHolds{24, 40, 72};

class Prober {
public:
    Prober(Runner& runner, const Probe& probe)
        : runner_(runner),
          random_(probe.seed),
          wary_(probe.wary),
          origin_(*probe.from),
          value_(origin_.value) {
        visited_.reserve(kProbeFrames / kStepFrames + 1);
        visited_.push_back({origin_.state, origin_.novelty, origin_.value, origin_.aims});
        finding_.route = origin_.route();
    }

    Finding run() {
        const u64 frames_before = runner_.frames_run();
        // Looks on the way keep a whole death from slipping by.
        const int parts = wary_ ? 3 : 1;
        bool in_control = true;
        for (int i = 0; i < parts && in_control; ++i) {
            play(kProbeFrames / parts);
            in_control = is_in_control();
        }
        const std::size_t before_overtime = visited_.size();
        for (int i = 0; i < kMostOvertimes && finding_.verdict == Verdict::Open && !in_control; ++i) {
            play(kOvertimeFrames);
            in_control = is_in_control();
        }
        if (finding_.verdict != Verdict::Reached) choose_places(safe_places(in_control, before_overtime));
        finding_.frames_run = runner_.frames_run() - frames_before;
        return std::move(finding_);
    }

private:
    bool is_in_control() {
        return finding_.verdict == Verdict::Open && stick_works(runner_, visited_.back().state);
    }

    /// Mostly quarter turns, since going back and forth gets nowhere.
    void add_random_moves(const board::State& from, u64 frames) {
        const u64 longest = kLongestHolds[random_.below(kLongestHolds.size())];
        u64 way = random_.below(4);
        for (u64 offset = 0; offset < frames; offset += random_.between(kShortestHold, longest)) {
            const board::Buttons buttons = pushed(from.buttons, way);
            if (offset > 0 || buttons != from.buttons)
                finding_.route.moves.push_back({from.frame + offset, buttons});
            way = (way + (random_.below(8) == 0 ? 2 : 1 + 2 * random_.below(2))) % 4;
        }
    }

    /// Goes on from the last place visited.
    void play(u64 frames) {
        add_random_moves(visited_.back().state, frames);
        runner_.restore(visited_.back().state, visited_.back().aims);
        const board::State& now = runner_.state();
        for (u64 done = 1; done <= frames; ++done) {
            finding_.verdict = runner_.follow(finding_.route.moves, now.frame + 1);
            if (finding_.verdict != Verdict::Open) break;
            if (const expr::Value value = runner_.value()) value_ = value;
            if (value_ > (finding_.peak ? finding_.peak->first : origin_.value))
                finding_.peak = {*value_, now.frame};
            if (done % kStepFrames != 0) continue;
            visited_.push_back({now, visited_.back().novelty, value_, runner_.aims()});
            visited_.back().novelty.add(visited_[visited_.size() - 2].state, now);
        }
        finding_.route = finding_.route.until(now.frame);
        finding_.ending = finding_.verdict == Verdict::Avoided ? now.frame : u64{1} << 63 | crc32_of(now.ram);
    }

    /// A death is full of novelty, and `avoid` may notice it only when it is over. So that it does not
    /// pass for progress, only the places before the stick went dead count.
    std::span<const Place> safe_places(bool in_control, std::size_t before_overtime) {
        const bool doubtful =
            wary_ && visited_.size() > before_overtime && stick_works(runner_, origin_.state);
        if (in_control && !doubtful) return visited_;
        std::size_t count = doubtful ? before_overtime : visited_.size();
        const std::size_t margin = random_.between(kLeastMargin, kMostMargin) / kStepFrames;
        for (std::size_t back = margin; count > 1; back += back / 2) {
            count -= std::min(back, count - 1);
            if (count > 1 && stick_works(runner_, visited_[count - 1].state)) break;
        }
        return {visited_.data(), count};
    }

    void choose_places(std::span<const Place> safe) {
        const bool survived = finding_.verdict == Verdict::Open;
        for (const Aim aim : {Aim::Value, Aim::Novelty, Aim::Survival}) {
            const auto merit = [aim](const Place& place) { return place.merit(aim); };
            const Place& best = aim == Aim::Survival && survived ? visited_.back()
                                                                 : *std::ranges::max_element(safe, {}, merit);
            finding_.gains[static_cast<int>(aim)] = share(best);
        }
        finding_.last = share(safe.back());
        if (finding_.last != nullptr && finding_.gains[static_cast<int>(Aim::Novelty)] == nullptr)
            finding_.spot = whereabouts(runner_, safe.back().state);
    }

    /// Null for the origin. The places visited have no moves of their own.
    [[nodiscard]] SharedPlace share(const Place& place) const {
        if (&place == visited_.data()) return nullptr;
        const auto shared = std::make_shared<Place>(place);
        shared->moves = finding_.route.until(place.state.frame).moves;
        return shared;
    }

    Runner& runner_;
    Random random_;
    bool wary_;
    const Place& origin_;
    std::vector<Place> visited_;
    expr::Value value_;
    Finding finding_{};
};

}  // namespace

Merit Place::merit(Aim aim) const {
    switch (aim) {
        case Aim::Value: return {value.value_or(std::numeric_limits<i64>::min()), novelty.score()};
        case Aim::Novelty: return {novelty.score(), 0};
        case Aim::Survival: break;
    }
    return {static_cast<i64>(state.frame), 0};
}

Finding run_probe(Runner& runner, const Probe& probe) { return Prober(runner, probe).run(); }

}  // namespace waka::search
