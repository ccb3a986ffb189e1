#include "debug/backward.hpp"

#include <utility>

#include "lab/half_frames.hpp"

namespace waka::debug {
namespace {

/// The place from which the next step will be made. A frame's first step is made from the end of the frame
/// before, unless a reset or a stop came between.
class StepOrigin {
public:
    explicit StepOrigin(Engine& engine) : engine_(engine), origin_(engine.history().position()) {}

    /// Where this move began, if it counts as a step.
    std::optional<replay::Moment> after(const Advance& move) {
        const replay::Moment now = engine_.history().position();
        if (move.step != nullptr || move.reset || move.ended_frame) return std::exchange(origin_, now);
        if (engine_.stopped_at_start_of(now.frame)) origin_ = now;
        return std::nullopt;
    }

private:
    Engine& engine_;
    replay::Moment origin_;
};

/// Replays ever earlier stretches, each up to where the one before began.
class BackwardSearch : public Job {
public:
    BackwardSearch(Engine& engine, u64 longest_stretch)
        : engine_(engine),
          history_(engine.history()),
          home_(history_.position()),
          limit_(home_),
          longest_(longest_stretch) {}

    std::optional<JobResult> advance() override {
        if (limit_ <= history_.first()) return give_up();
        const u64 last = limit_.in_frame ? limit_.frame : limit_.frame - 1;
        history_.rewind(last - std::min(last, stretch_ - 1));
        const replay::Moment start = history_.position();
        std::optional<Stop> stop = search(limit_);
        limit_ = start;
        stretch_ = std::min(2 * stretch_, longest_);
        return stop;
    }

    JobResult interrupt() override {
        history_.go_to(limit_);
        return Job::interrupt();
    }

protected:
    /// Runs on to `limit`. If what is sought lies on the way, it goes there and says so.
    virtual std::optional<Stop> search(replay::Moment limit) = 0;

    virtual Stop give_up() {
        history_.go_to(history_.first());
        return {StopReason::StartOfTimeline};
    }

    Engine& engine_;
    History& history_;
    const replay::Moment home_;

private:
    replay::Moment limit_;
    u64 stretch_ = 1;  // frames
    u64 longest_;
};

constexpr u64 kLongestStretch = 1024;  // far more than is replayed to get to its start

class StepsBack : public BackwardSearch {
public:
    StepsBack(Engine& engine, u64 steps) : BackwardSearch(engine, 4), steps_(steps) {}

private:
    std::optional<Stop> search(replay::Moment limit) override {
        const Breakpoints none;
        Scanner scanner(history_, none);
        scanner.prepare();
        StepOrigin origin(engine_);
        std::vector<replay::Moment> origins;
        while (history_.position() < limit) {
            if (const auto from = origin.after(scanner.move(Scanner::Detail::EveryStep)))
                origins.push_back(*from);
        }
        if (steps_ > origins.size()) {
            steps_ -= origins.size();
            return std::nullopt;
        }
        history_.go_to(origins[origins.size() - steps_]);
        return Stop{StopReason::SteppedBack};
    }

    u64 steps_;
};

/// One move may go to the frame's end, but not in the frame in which a search ends.
Scanner::Detail detail_before(replay::Moment limit, const History& history) {
    return history.position().frame < limit.frame ? Scanner::Detail::Frames : Scanner::Detail::EveryStep;
}

class HitSearch : public BackwardSearch {
public:
    explicit HitSearch(Engine& engine)
        : BackwardSearch(engine, kLongestStretch), scanner_(history_, engine.breakpoints()) {}

private:
    std::optional<Stop> search(replay::Moment limit) override {
        scanner_.prepare(true);
        Stop stop{StopReason::Hit};
        replay::Moment place;
        while (history_.position() < limit) {
            scanner_.move(detail_before(limit, history_));
            std::erase_if(scanner_.hits(), [&](const Hit& hit) {
                return hit.breakpoint != 0 && hit.error.empty() &&
                       engine_.breakpoints().find(hit.breakpoint)->goes_on;
            });
            if (scanner_.hits().empty() || history_.position() >= home_) continue;
            place = history_.position();
            stop.hits = scanner_.hits();
        }
        if (stop.hits.empty()) return std::nullopt;
        history_.go_to(place);
        return stop;
    }

    Scanner scanner_;
};

class WriteSearch : public BackwardSearch {
public:
    WriteSearch(Engine& engine, u16 address)
        : BackwardSearch(engine, kLongestStretch), address_(address), scanner_(history_, watch_) {
        watch_.set_catches({.on = {}});
        watch_.add({.kind = Breakpoint::Kind::Write, .first = address});
    }

    JobResult interrupt() override {
        history_.go_to(home_);
        return Stop{StopReason::WriteSearchInterrupted};
    }

private:
    std::optional<Stop> search(replay::Moment limit) override {
        scanner_.prepare();
        std::optional<replay::Moment> writer;
        u8 data = 0;
        while (history_.position() < limit) {
            const u64 frame = history_.position().frame;
            const Advance move = scanner_.move(detail_before(limit, history_));
            if (scanner_.hits().empty()) continue;
            writer = replay::Moment{.frame = frame, .in_frame = true, .clock = move.step->start};
            data = scanner_.hits().front().access->data;
        }
        if (!writer) return std::nullopt;
        history_.go_to(*writer);
        return Stop{.reason = StopReason::WriteFound, .address = address_, .data = data};
    }

    Stop give_up() override {
        history_.go_to(home_);
        return {.reason = StopReason::WriteNotFound, .address = address_};
    }

    u16 address_;
    Breakpoints watch_;
    Scanner scanner_;
};

class HalfFrameBack : public Job {
public:
    explicit HalfFrameBack(History& history) : history_(history) {}

    std::optional<JobResult> advance() override {
        for (const u64 frames : {u64{2}, lab::kMostFramesBetweenChecks}) {
            std::vector<ghosts::HalfFrame> earlier = lab::recent_half_frames(history_.timeline(), frames).all;
            if (!earlier.empty() && earlier.back().clock == history_.state().clock) earlier.pop_back();
            if (earlier.empty()) continue;
            history_.go_to({earlier.back().frame, true, earlier.back().clock});
            return Stop{StopReason::HalfFrame};
        }
        return Stop{StopReason::NoHalfFrame};
    }

private:
    History& history_;
};

}  // namespace

std::unique_ptr<Job> back_to_half_frame(Engine& engine) {
    return std::make_unique<HalfFrameBack>(engine.history());
}

std::unique_ptr<Job> back_steps(Engine& engine, u64 steps) {
    return std::make_unique<StepsBack>(engine, steps);
}

std::unique_ptr<Job> back_to_hit(Engine& engine) { return std::make_unique<HitSearch>(engine); }

std::unique_ptr<Job> back_to_write(Engine& engine, u16 address) {
    return std::make_unique<WriteSearch>(engine, address);
}

}  // namespace waka::debug
