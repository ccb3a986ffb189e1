#pragma once

#include <optional>

#include "board/state.hpp"
#include "board/step.hpp"

namespace waka::board {

/// The test for an idle loop. If the machine comes round to the very same State, apart from the clock and R,
/// without having read R, then it will go on doing so until VBLANK, since nothing from outside changes
/// within a frame. A HALT is such a loop too.
///
/// Comparing the registers is cheap and rules out most loops, so that comes first.
class IdleLoop {
public:
    /// A place that the CPU may come back to.
    void mark(const z80::Registers& registers) { marked_ = registers; }
    [[nodiscard]] u16 marked_pc() const { return marked_.pc; }
    bool is_back_at_mark(const z80::Registers& registers) {
        marked_.r = registers.r;
        return registers == marked_;
    }

    struct Turn {
        u64 t_states, refreshes;
    };

    /// Once it has come back: the start of a turn, and at its end what the turn took if it changed nothing.
    void begin_turn(const State& state) { start_ = state; }
    std::optional<Turn> end_turn(const State& state) {
        const Turn turn{state.clock - start_->clock, (state.cpu.r - start_->cpu.r) & u64{0x7f}};
        start_->clock = state.clock;
        start_->cpu.r = state.cpu.r;
        return *start_ == state ? std::optional(turn) : std::nullopt;
    }

private:
    z80::Registers marked_;
    std::optional<State> start_;
};

/// Applies that test to a run that is watched step by step. Such a watcher cares about each write, so here
/// a loop that writes is never idle.
class IdleWatch {
public:
    /// Told of each step of one frame. True once the steps since the last `disturb` have closed a loop.
    bool closes_loop(const Step& step, const State& after) {
        if (has_effect(step, after.cpu)) {
            disturb();
        } else if (++quiet_steps_ % kLongestLoop == kFirstLook && !in_turn_) {
            loop_.mark(after.cpu);
        } else if (quiet_steps_ > kFirstLook && after.cpu.pc == loop_.marked_pc() &&
                   loop_.is_back_at_mark(after.cpu)) {
            in_turn_ = !in_turn_;
            if (!in_turn_) return loop_.end_turn(after).has_value();
            loop_.begin_turn(after);
        }
        return false;
    }

    /// The last step mattered to the watcher, so a loop that holds it must be watched.
    void disturb() {
        quiet_steps_ = 0;
        in_turn_ = false;
    }

private:
    static constexpr u32 kLongestLoop = 64;  // steps
    static constexpr u32 kFirstLook = 16;

    /// An instruction's last access is a write if any is.
    static bool has_effect(const Step& step, const z80::Registers& after) {
        if (step.kind != Step::Kind::Instruction || (after.last_op & z80::kAfterLoadFromIr) != 0) return true;
        const Access::Kind last = step.accesses().back().kind;
        return last == Access::Kind::Write || last == Access::Kind::Out;
    }

    IdleLoop loop_;
    u32 quiet_steps_ = 0;
    bool in_turn_ = false;
};

}  // namespace waka::board
