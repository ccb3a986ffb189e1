#pragma once

#include "debug/call_stack.hpp"

namespace waka::regress {

/// A push, a call or an interrupt.
inline bool is_push(const board::Step& step) {
    const debug::StackUse use = debug::stack_use_of(step);
    return use == debug::StackUse::Call || use == debug::StackUse::Push;
}

}  // namespace waka::regress
