#pragma once

#include "debug/call_stack.hpp"

namespace waka::regress {

/// Then the rest of the frame has nothing to see, and need not be stepped through.
inline bool sleeps_to_frame_end(const board::Machine& machine) {
    return machine.state().cpu.halted && !machine.interrupt_is_next();
}

/// A push, a call or an interrupt.
inline bool is_push(const board::Step& step) {
    const debug::StackUse use = debug::stack_use_of(step);
    return use == debug::StackUse::Call || use == debug::StackUse::Push;
}

}  // namespace waka::regress
