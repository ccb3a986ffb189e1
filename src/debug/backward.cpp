#include "debug/backward.hpp"

#include <fmt/core.h>

#include <utility>

#include "debug/listing.hpp"

namespace waka::debug {
namespace {

constexpr const char* kStartOfHistory = "the timeline starts here";

/// The place from which the next step will be made. A frame's first step is made from the end of the frame
/// before, unless a reset or a stop came between.
class StepOrigin {
public:
    explicit StepOrigin(Engine& engine) : engine_(engine), origin_(engine.history().position()) {}

    /// Where this move began, if it counts as a step.
    std::optional<Position> after(const Move& move) {
        const Position now = engine_.history().position();
        if (move.step != nullptr || move.reset || move.ended_frame) return std::exchange(origin_, now);
        if (engine_.stopped_at_start_of(now.frame)) origin_ = now;
        return std::nullopt;
    }

private:
    Engine& engine_;
    Position origin_;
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

    std::optional<Ending> advance() override {
        if (limit_ <= history_.first()) return give_up();
        const u64 last = limit_.in_frame ? limit_.frame : limit_.frame - 1;
        history_.rewind(last - std::min(last, stretch_ - 1));
        const Position start = history_.position();
        std::optional<Ending> ending = search(limit_);
        limit_ = start;
        stretch_ = std::min(2 * stretch_, longest_);
        return ending;
    }

    Ending interrupt() override {
        history_.go_to(limit_);
        return Job::interrupt();
    }

protected:
    /// Runs on to `limit`. If what is sought lies on the way, it goes there and says so.
    virtual std::optional<Ending> search(Position limit) = 0;

    virtual Ending give_up() {
        history_.go_to(history_.first());
        return {.reason = kStartOfHistory};
    }

    Engine& engine_;
    History& history_;
    const Position home_;

private:
    Position limit_;
    u64 stretch_ = 1;  // frames
    u64 longest_;
};

constexpr u64 kLongestStretch = 32;

class StepsBack : public BackwardSearch {
public:
    StepsBack(Engine& engine, u64 steps) : BackwardSearch(engine, 4), steps_(steps) {}

private:
    std::optional<Ending> search(Position limit) override {
        const Breakpoints none;
        Scanner scanner(history_, none);
        scanner.prepare();
        StepOrigin origin(engine_);
        std::vector<Position> origins;
        while (history_.position() < limit) {
            if (const auto from = origin.after(scanner.move(Scanner::Detail::EveryStep)))
                origins.push_back(*from);
        }
        if (steps_ > origins.size()) {
            steps_ -= origins.size();
            return std::nullopt;
        }
        history_.go_to(origins[origins.size() - steps_]);
        return Ending{.reason = "back"};
    }

    u64 steps_;
};

/// One move may go to the frame's end, but not in the frame in which a search ends.
Scanner::Detail detail_before(Position limit, const History& history) {
    return history.position().frame < limit.frame ? Scanner::Detail::Frames : Scanner::Detail::EveryStep;
}

class HitSearch : public BackwardSearch {
public:
    explicit HitSearch(Engine& engine)
        : BackwardSearch(engine, kLongestStretch), scanner_(history_, engine.breakpoints()) {}

private:
    std::optional<Ending> search(Position limit) override {
        scanner_.prepare(true);
        Ending ending;
        Position place;
        while (history_.position() < limit) {
            scanner_.move(detail_before(limit, history_));
            if (scanner_.hits().empty() || history_.position() >= home_) continue;
            place = history_.position();
            ending.hits = scanner_.hits();
        }
        if (ending.hits.empty()) return std::nullopt;
        history_.go_to(place);
        return ending;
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

    Ending interrupt() override {
        history_.go_to(home_);
        return {.reason = "interrupted, and back where the search began"};
    }

private:
    std::optional<Ending> search(Position limit) override {
        scanner_.prepare();
        std::optional<Position> writer;
        u8 data = 0;
        while (history_.position() < limit) {
            const u64 frame = history_.position().frame;
            const Move move = scanner_.move(detail_before(limit, history_));
            if (scanner_.hits().empty()) continue;
            writer = Position{frame, move.step->start, true};
            data = scanner_.hits().front().access->data;
        }
        if (!writer) return std::nullopt;
        history_.go_to(*writer);
        return Ending{.reason = fmt::format("about to write {:02x} to {}", data, name())};
    }

    Ending give_up() override {
        history_.go_to(home_);
        return {.reason = fmt::format("no instruction has written {} since frame {}", name(),
                                      history_.first().frame)};
    }

    [[nodiscard]] std::string name() const { return named_address(address_, engine_.symbols(), true); }

    u16 address_;
    Breakpoints watch_;
    Scanner scanner_;
};

}  // namespace

std::unique_ptr<Job> back_steps(Engine& engine, u64 steps) {
    return std::make_unique<StepsBack>(engine, steps);
}

std::unique_ptr<Job> back_to_hit(Engine& engine) { return std::make_unique<HitSearch>(engine); }

std::unique_ptr<Job> back_to_write(Engine& engine, u16 address) {
    return std::make_unique<WriteSearch>(engine, address);
}

}  // namespace waka::debug
