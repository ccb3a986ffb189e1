#include "debug/analysis/usage.hpp"

#include <algorithm>
#include <utility>

#include "debug/call_stack.hpp"

namespace waka::debug {
namespace {

class UsageReplay : public Job {
public:
    UsageReplay(History& history, u64 frames, std::function<JobResult(const Usage&)> summarize)
        : history_(history), home_(history_.position()), summarize_(std::move(summarize)) {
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
                note(history_.step());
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
    Usage::Address& at(u16 address) { return usage_.by_address[history_.machine().without_mirrors(address)]; }

    void note(const board::Step& step) {
        if (step.kind == board::Step::Kind::Halted) {
            usage_.halted += step.end - step.start;
            return;
        }
        const u16 pc_after = history_.state().cpu.pc;
        at(step.kind == board::Step::Kind::Interrupt ? pc_after : step.pc).t_states += step.end - step.start;
        if (stack_use_of(step) == StackUse::Call) ++at(pc_after).calls;
        for (const board::Access& access : step.accesses()) {
            using enum board::Access::Kind;
            if (access.kind == Fetch || access.kind == Operand) at(access.address).is_code = true;
            if (access.kind == Read && !board::is_on_shared_bus(access.address))
                usage_.rom_reads[step.pc].set(
                    Usage::rom_index(history_.machine().without_mirrors(access.address)));
        }
    }

    History& history_;
    replay::Moment home_;
    std::function<JobResult(const Usage&)> summarize_;
    Usage usage_;
};

}  // namespace

std::unique_ptr<Job> measure_usage(History& history, u64 frames,
                                   std::function<JobResult(const Usage&)> summarize) {
    return std::make_unique<UsageReplay>(history, frames, std::move(summarize));
}

}  // namespace waka::debug
