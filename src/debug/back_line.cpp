#include <algorithm>

#include "debug/backward.hpp"

namespace waka::debug {
namespace {

/// Replays ever longer stretches up to the present, since a call that lies between may have taken any time.
class LineBack : public Job {
public:
    explicit LineBack(Engine& engine)
        : engine_(engine),
          history_(engine.history()),
          home_(history_.position()),
          takes_any_line_(engine.symbols().line_at(history_.state().cpu.pc) == nullptr),
          scanner_(history_, no_breakpoints_) {
        scanner_.prepare();
    }

    std::optional<JobResult> advance() override {
        if (history_.position() >= home_) start_stretch();
        while (history_.position() < home_) {
            const u64 frame = history_.position().frame;
            const Advance move = scanner_.move(frame < home_.frame ? Scanner::Detail::Instructions
                                                                   : Scanner::Detail::EveryStep);
            if (move.reset && history_.state().cpu.pc == 0) start_afresh();
            if (move.step != nullptr) observe(*move.step, frame);
            if (move.ended_frame && history_.position() < home_) return std::nullopt;
        }
        const bool is_whole = start_ <= history_.first();
        if (!lines_.empty() && (lines_.back().is_surely_first || is_whole)) {
            history_.go_to(lines_.back().start);
            return Stop{StopReason::SteppedBack};
        }
        if (!is_whole) return std::nullopt;
        history_.go_to(history_.first());
        return Stop{StopReason::StartOfTimeline};
    }

    JobResult interrupt() override {
        history_.go_to(home_);
        return Job::interrupt();
    }

private:
    /// The last line that was begun at one depth of calls.
    struct Visit {
        std::size_t depth;
        expr::SourceLine line;
        replay::Moment start;
        bool is_surely_first;  // of that line's parts: the one before was seen too
    };

    void start_stretch() {
        const u64 last = home_.in_frame || home_.frame == 0 ? home_.frame : home_.frame - 1;
        history_.rewind(last - std::min(last, frames_ - 1));
        frames_ *= 2;
        start_ = history_.position();
        stack_ = engine_.inspector().call_stack();
        open_ = stack_.calls();
        depth_unseen_ = open_.size();
        lines_.clear();
    }

    void start_afresh() {
        stack_ = CallStack(history_.state().cpu.sp);
        open_.clear();
        for (Visit& visit : lines_) visit.depth = 0;
    }

    void observe(const board::Step& step, u64 frame) {
        if (step.kind == board::Step::Kind::Instruction) note_line(step, frame);
        stack_.observe(step, history_.state().cpu);
        // A function of SDCC's takes its return address off the stack before it has ended.
        const StackUse use = stack_use_of(step);
        if (use == StackUse::Call) open_.push_back(stack_.calls().back());
        if (use != StackUse::Return && use != StackUse::IndirectJump) return;
        std::erase_if(open_,
                      [&](const Call& call) { return stack_.status_of(call) == CallStack::Status::Gone; });
        depth_unseen_ = std::min(depth_unseen_, open_.size());
        while (!takes_any_line_ && !lines_.empty() && lines_.back().depth > open_.size()) lines_.pop_back();
    }

    void note_line(const board::Step& step, u64 frame) {
        const expr::SourceLine* line = engine_.symbols().statement_at(step.pc);
        if (line == nullptr) return;
        const std::size_t depth = takes_any_line_ ? 0 : open_.size();
        const bool follows_another = !lines_.empty() && lines_.back().depth == depth;
        if (follows_another && lines_.back().line.is_same_as(*line)) return;
        if (follows_another) lines_.pop_back();
        lines_.push_back({depth, *line, {frame, true, step.start}, follows_another || depth > depth_unseen_});
    }

    Engine& engine_;
    History& history_;
    const replay::Moment home_;
    const bool takes_any_line_;
    const Breakpoints no_breakpoints_;
    Scanner scanner_;

    u64 frames_ = 1;
    replay::Moment start_;
    CallStack stack_;
    std::vector<Call> open_;
    std::size_t depth_unseen_ = 0;  // how many of those were made before the stretch
    std::vector<Visit> lines_;
};

}  // namespace

std::unique_ptr<Job> back_line(Engine& engine) { return std::make_unique<LineBack>(engine); }

}  // namespace waka::debug
