#pragma once

#include <optional>

#include "board/step.hpp"
#include "z80/registers.hpp"

namespace waka::debug {

/// Tells the interrupt handler from the main program, by following every step.
///
/// A handler is over once its return address is popped, or the program restarts. One that never returns is
/// over when it has enabled interrupts again, and either waits for one or has dropped that address; or when
/// it has set up another stack, on which the next interrupt is taken.
class HandlerWatch {
public:
    struct Handler {
        u16 start;
        u16 return_slot;
        u64 clock;
        bool has_new_stack = false;
    };

    /// Returns whether the step was the handler's. Its entry and its return are.
    bool observe(const board::Step& step, const z80::Registers& after) {
        constexpr u8 kLoadSp = 0x31;
        if (step.kind == board::Step::Kind::Interrupt && (!running_ || running_->has_new_stack)) {
            running_ = Handler{after.pc, after.sp, step.start};
            return true;
        }
        if (!running_) return false;
        const bool is_instruction = step.kind == board::Step::Kind::Instruction;
        if (is_instruction && step.log[0].data == kLoadSp) running_->has_new_stack = true;
        const auto risen = static_cast<i16>(after.sp - running_->return_slot);
        const bool restarted = is_instruction && step.pc == 0 && running_->start != 0;
        if (risen == 2 || restarted || (after.iff1 && (after.halted || risen > 0))) running_.reset();
        return true;
    }

    /// The outermost one, if they nest.
    [[nodiscard]] const std::optional<Handler>& running() const { return running_; }

private:
    std::optional<Handler> running_;
};

}  // namespace waka::debug
