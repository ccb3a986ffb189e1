#include "debug/analysis/usage_replay.hpp"

#include <algorithm>

#include "board/fast/idle_loop.hpp"

namespace waka::debug {
namespace {

class UsageReplay : public Job {
public:
    UsageReplay(History& history, u64 frames, std::function<JobResult(const Usage&)> summarize,
                std::function<void(const board::Step&)> on_step)
        : history_(history),
          home_(history_.position()),
          summarize_(std::move(summarize)),
          on_step_(std::move(on_step)) {
        usage_.last_frame = history_.state().shown_frame();
        history_.rewind(usage_.last_frame - std::min(usage_.last_frame, frames - 1));
        usage_.first_frame = history_.position().frame;
    }

    std::optional<JobResult> advance() override {
        const board::State& state = history_.state();
        history_.begin_frame();
        while (state.in_frame && history_.position() < home_) {
            const u64 start = state.clock;
            if (state.frame < home_.frame && history_.sleeps_to_frame_end()) {
                history_.finish_frame();
                usage_.halted += state.clock - start;
            } else {
                const board::Step& step = history_.step();
                usage_.note(step, history_.machine());
                if (on_step_) on_step_(step);
            }
            usage_.total += state.clock - start;
        }
        if (history_.position() < home_) return std::nullopt;
        history_.go_to(home_);
        return summarize_(usage_);
    }

    JobResult interrupt() override {
        history_.go_to(home_);
        return Cancelled{};
    }

private:
    History& history_;
    replay::Moment home_;
    std::function<JobResult(const Usage&)> summarize_;
    std::function<void(const board::Step&)> on_step_;
    Usage usage_;
};

}  // namespace

std::unique_ptr<Job> measure_usage(History& history, u64 frames,
                                   std::function<JobResult(const Usage&)> summarize,
                                   std::function<void(const board::Step&)> on_step) {
    return std::make_unique<UsageReplay>(history, frames, std::move(summarize), std::move(on_step));
}

void note_frame(replay::Timeline& timeline, Usage& usage, replay::Moment limit) {
    board::IdleWatch idle;
    timeline.begin_frame();
    while (timeline.state().in_frame && timeline.now() < limit) {
        usage.note(timeline.step(), timeline.machine());
        const bool may_skip = timeline.state().in_frame && timeline.state().frame < limit.frame;
        if (may_skip && timeline.machine().is_idle(idle)) timeline.run_frame();
    }
}

}  // namespace waka::debug
