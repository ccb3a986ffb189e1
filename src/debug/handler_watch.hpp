#pragma once

#include <optional>

#include "board/marks.hpp"
#include "board/step.hpp"
#include "z80/registers.hpp"

namespace waka::debug {

/// Tells the interrupt handler from the main program, by following every step or those that it marks.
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

    /// Those that move SP other than by pushing or popping, enable interrupts or halt; and a restart.
    static void mark_instructions(board::Marks& marks) {
        using z80::form_on, z80::Page;
        for (const u8 opcode : {0x31, 0x33, 0x3b, 0xf9, 0xfb, 0x76}) marks.add_form(opcode);
        for (const Page page : {Page::Ix, Page::Iy}) marks.add_form(form_on(page, 0xf9));
        for (const u8 opcode : {0x7b, 0x45, 0x4d, 0x55, 0x5d, 0x65, 0x6d, 0x75, 0x7d})
            marks.add_form(form_on(Page::Ed, opcode));
        marks.add(board::Marks::Kind::Code, 0);
    }

    /// After an interrupt: the pops and pushes that could end the handler.
    void mark_stack(board::Marks& marks) const {
        if (!running_) return;
        marks.add(board::Marks::Kind::Read, running_->return_slot);
        marks.add(board::Marks::Kind::Push, running_->return_slot + 2);
    }

    /// The outermost one, if they nest.
    [[nodiscard]] const std::optional<Handler>& running() const { return running_; }

private:
    std::optional<Handler> running_;
};

}  // namespace waka::debug
