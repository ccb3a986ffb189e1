#include "debug/forward.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "debug/cpu_trace.hpp"
#include "debug/listing.hpp"
#include "lab/half_frames.hpp"

namespace waka::debug {
namespace {

using Detail = Scanner::Detail;

/// Told of each move. It returns why the run is over, if it is.
using Goal = std::function<std::optional<StopReason>(const Advance&)>;

std::optional<StopReason> stop_if(bool condition, StopReason reason) {
    return condition ? std::optional(reason) : std::nullopt;
}

class ForwardRun : public Job {
public:
    /// A breakpoint on the very next instruction is passed over unless `stops_at_once`.
    ForwardRun(Engine& engine, Detail detail, Goal goal, bool stops_at_once = false)
        : engine_(engine),
          scanner_(engine.history(), engine.breakpoints()),
          detail_(detail),
          goal_(std::move(goal)),
          stops_at_once_(stops_at_once) {}

    std::optional<JobResult> advance() override {
        scanner_.prepare();
        OutputFile* trace = engine_.trace();
        const Detail detail = std::max(detail_, trace != nullptr ? Detail::Instructions : Detail::Frames);
        const board::Machine& machine = engine_.machine();
        std::vector<Hit>& hits = scanner_.hits();
        for (;;) {
            if (trace != nullptr && machine.state().in_frame)
                trace->write(cpu_trace_line(machine, engine_.symbols()));
            const Advance move = scanner_.move(detail);
            const bool is_first = !std::exchange(stops_at_once_, true);
            if (!hits.empty()) {
                if (is_first && move.step == nullptr && !move.reset && !move.ended_frame) hits.clear();
                std::erase_if(hits, [&](const Hit& hit) { return is_ignored(hit); });
            }
            if (detail_ == Detail::Frames && !move.ended_frame && hits.empty()) continue;
            const std::optional<StopReason> reason = goal_(move);
            if (!hits.empty()) {
                if (std::optional<Stop> stop = act_on(hits)) return stop;
            }
            if (reason) return Stop{*reason};
            if (move.ended_frame) return std::nullopt;
        }
    }

    [[nodiscard]] bool plays() const override { return true; }

private:
    /// Runs their actions. Nothing if all of them let the run go on.
    std::optional<Stop> act_on(std::span<const Hit> hits) {
        Stop stop{StopReason::Hit};
        // On a second visit the timeline has just repeated what the actions changed on the first.
        const bool may_edit = !engine_.history().was_edited_here();
        for (const Hit& hit : hits) {
            const Breakpoint* breakpoint =
                hit.error.empty() ? engine_.breakpoints().find(hit.breakpoint) : nullptr;
            const bool has_acted = breakpoint != nullptr && engine_.run_actions(*breakpoint, may_edit, stop);
            if (!has_acted || !breakpoint->goes_on) stop.hits.push_back(hit);
        }
        scanner_.prepare();
        return stop.hits.empty() ? std::nullopt : std::optional(std::move(stop));
    }

    bool is_ignored(const Hit& hit) {
        return hit.breakpoint != 0 && hit.error.empty() && !engine_.breakpoints().count_hit(hit.breakpoint);
    }

    Engine& engine_;
    Scanner scanner_;
    Detail detail_;
    Goal goal_;
    bool stops_at_once_;
};

/// Waits for a call to return, in whatever way it does.
class ReturnWatch {
public:
    ReturnWatch(History& history, CallStack stack) : history_(history), stack_(std::move(stack)) {}

    [[nodiscard]] bool waiting() const { return call_.has_value(); }
    void wait_for(const Call& call) { call_ = call; }
    [[nodiscard]] bool is_in_a_call() const { return !stack_.calls().empty(); }
    void wait_for_innermost() { wait_for(stack_.calls().back()); }

    /// Why no return will come, once that is known.
    std::optional<StopReason> observe(const Advance& move) {
        if (move.reset && history_.state().cpu.pc == 0) return StopReason::ResetBeforeReturn;
        if (move.step != nullptr) stack_.observe(*move.step, history_.state().cpu);
        if (!call_) return std::nullopt;
        const CallStack::Status status = stack_.status_of(*call_);
        if (status == CallStack::Status::OnStack) {
            popped_at_.reset();
            return std::nullopt;
        }
        const StackUse use = move.step != nullptr ? stack_use_of(*move.step) : StackUse::None;
        const bool is_gone = status == CallStack::Status::Gone;
        if (is_gone && (use == StackUse::Return || use == StackUse::IndirectJump)) {
            call_.reset();
            popped_at_.reset();
            return std::nullopt;
        }
        if (!popped_at_) popped_at_ = history_.position();
        if (!is_gone && history_.position().frame < popped_at_->frame + CallStack::kPatience)
            return std::nullopt;
        history_.go_to(*popped_at_);
        return StopReason::ReturnAddressDropped;
    }

private:
    History& history_;
    CallStack stack_;
    std::optional<Call> call_;
    std::optional<replay::Moment> popped_at_;
};

class LineGoal {
public:
    LineGoal(Engine& engine, Calls calls)
        : engine_(engine),
          cpu_(engine.machine().state().cpu),
          watch_(engine.history(), CallStack(cpu_.sp)),
          calls_(calls) {
        if (const expr::SourceLine* line = engine.symbols().line_at(cpu_.pc)) from_ = *line;
    }

    std::optional<StopReason> operator()(const Advance& move) {
        const bool was_waiting = watch_.waiting();
        if (const std::optional<StopReason> reason = watch_.observe(move)) return reason;
        if (move.step == nullptr || watch_.waiting()) return std::nullopt;
        const StackUse use = was_waiting ? StackUse::None : stack_use_of(*move.step);
        if (use == StackUse::Call && from_ &&
            (calls_ == Calls::Over || move.step->kind == board::Step::Kind::Interrupt)) {
            watch_.wait_for_innermost();
            return std::nullopt;
        }
        const expr::Symbols& symbols = engine_.symbols();
        const bool may_have_returned = use == StackUse::Return || use == StackUse::IndirectJump;
        if (may_have_returned && !watch_.is_in_a_call() && symbols.line_at(cpu_.pc) == nullptr) from_.reset();
        const expr::SourceLine* line = cpu_.halted ? nullptr : symbols.statement_at(cpu_.pc);
        return stop_if(line != nullptr && (!from_ || !line->is_same_as(*from_) || watch_.is_in_a_call()),
                       StopReason::ReachedLine);
    }

private:
    Engine& engine_;
    const z80::Registers& cpu_;
    ReturnWatch watch_;
    Calls calls_;
    std::optional<expr::SourceLine> from_;  // nothing once any line will do
};

class ReturnToFrame : public Job {
public:
    ReturnToFrame(History& history, replay::Moment place) : history_(history), place_(place) {}

    std::optional<JobResult> advance() override {
        constexpr u64 kFramesAtOnce = 128;
        if (history_.position().frame < place_.frame) {
            history_.rewind(std::min(history_.position().frame + kFramesAtOnce, place_.frame));
            return std::nullopt;
        }
        if (place_.in_frame) history_.begin_frame();
        return Stop{StopReason::Reloaded};
    }

private:
    History& history_;
    replay::Moment place_;
};

class FrameSeek : public Job {
public:
    FrameSeek(History& history, u64 frame) : history_(history), next_frame_(frame + 1) {}

    std::optional<JobResult> advance() override {
        const u64 known = std::min(next_frame_, history_.last_frame());
        if (next_frame_ <= history_.position().frame || known > history_.position().frame)
            history_.rewind(known);
        if (history_.position().frame >= next_frame_) return Stop{StopReason::EndOfFrame};
        history_.finish_frame();
        return std::nullopt;
    }

private:
    History& history_;
    u64 next_frame_;
};

}  // namespace

std::unique_ptr<Job> run_frames(Engine& engine, std::optional<u64> frames) {
    // At a frame's end nobody has yet looked whether its next instruction has a breakpoint.
    const bool at_frame_end = !engine.machine().state().in_frame && engine.machine().state().clock > 0;
    const auto goal = [frames](const Advance& move) mutable {
        return stop_if(move.ended_frame && frames && --*frames == 0, StopReason::EndOfFrame);
    };
    return std::make_unique<ForwardRun>(engine, Detail::Frames, goal, at_frame_end);
}

std::unique_ptr<Job> run_from_power_on(Engine& engine) {
    return std::make_unique<ForwardRun>(
        engine, Detail::Frames, [](const Advance&) { return std::nullopt; }, true);
}

std::unique_ptr<Job> run_steps(Engine& engine, u64 steps) {
    return std::make_unique<ForwardRun>(engine, Detail::EveryStep, [steps](const Advance& move) mutable {
        return stop_if((move.step != nullptr || move.reset) && --steps == 0, StopReason::Stepped);
    });
}

std::unique_ptr<Job> run_over(Engine& engine) {
    const z80::Registers& cpu = engine.machine().state().cpu;
    ReturnWatch watch(engine.history(), CallStack(cpu.sp));
    const auto goal = [&engine, &cpu, watch,
                       executed = cpu.halted](const Advance& move) mutable -> std::optional<StopReason> {
        const bool was_waiting = watch.waiting();
        if (const std::optional<StopReason> reason = watch.observe(move)) return reason;
        if (move.step == nullptr || watch.waiting()) return std::nullopt;
        if (!was_waiting) {
            if (move.step->kind == board::Step::Kind::Instruction) {
                const auto flow = instruction_at(engine.machine(), move.step->pc, {}).flow;
                executed = flow != z80::Instruction::Flow::Repeat || cpu.pc != move.step->pc;
            }
            if (stack_use_of(*move.step) == StackUse::Call) watch.wait_for_innermost();
        }
        return stop_if(executed && !watch.waiting() && !cpu.halted, StopReason::SteppedOver);
    };
    return std::make_unique<ForwardRun>(engine, Detail::Instructions, goal);
}

std::unique_ptr<Job> run_line(Engine& engine, Calls calls) {
    return std::make_unique<ForwardRun>(engine, Detail::Instructions, LineGoal(engine, calls));
}

std::unique_ptr<Job> run_out(Engine& engine) {
    ReturnWatch watch(engine.history(), engine.inspector().call_stack());
    watch.wait_for(engine.inspector().calls_under_way().back());
    return std::make_unique<ForwardRun>(engine, Detail::Instructions, [watch](const Advance& move) mutable {
        const std::optional<StopReason> reason = watch.observe(move);
        return reason || watch.waiting() ? reason : StopReason::Returned;
    });
}

std::unique_ptr<Job> run_to_address(Engine& engine, u16 address) {
    const board::Machine& machine = engine.machine();
    const auto goal = [&machine, target = Breakpoint{.first = address, .last = address},
                       moved = false](const Advance& move) mutable {
        const board::State& state = machine.state();
        moved = moved || move.step != nullptr || move.reset || move.ended_frame;
        const bool is_next = state.in_frame && !state.cpu.halted && !machine.interrupt_is_next();
        return stop_if(moved && is_next && target.covers(machine, state.cpu.pc), StopReason::ReachedAddress);
    };
    return std::make_unique<ForwardRun>(engine, Detail::Instructions, goal);
}

std::unique_ptr<Job> run_scanlines(Engine& engine, u64 lines) {
    const board::State& state = engine.machine().state();
    const u64 end = (state.clock / board::kLineLength + lines) * board::kLineLength;
    return std::make_unique<ForwardRun>(engine, Detail::EveryStep, [&state, end](const Advance&) {
        return stop_if(state.clock >= end, StopReason::ReachedScanline);
    });
}

std::unique_ptr<Job> run_half_frames(Engine& engine, u64 count) {
    History& history = engine.history();
    const auto goal = [&history, count, watch = lab::recent_half_frames(history.timeline()).watch,
                       idle_frames = u64{0}](const Advance& move) mutable -> std::optional<StopReason> {
        if (move.step != nullptr && watch.observe(*move.step, history.state())) {
            idle_frames = 0;
            return stop_if(--count == 0, StopReason::HalfFrame);
        }
        return stop_if(move.ended_frame && ++idle_frames > lab::kMostFramesBetweenChecks,
                       StopReason::NoHalfFrame);
    };
    return std::make_unique<ForwardRun>(engine, Detail::Instructions, goal);
}

std::unique_ptr<Job> go_to_frame(Engine& engine, u64 frame) {
    return std::make_unique<FrameSeek>(engine.history(), frame);
}

std::unique_ptr<Job> return_to_frame(Engine& engine, replay::Moment place) {
    return std::make_unique<ReturnToFrame>(engine.history(), place);
}

}  // namespace waka::debug
