#pragma once

#include "z80/registers.hpp"

namespace waka::expr::c {

/// The running function, or one that waits for a call or an interrupt to return.
struct StackFrame {
    enum class Kind : u8 {
        Running,
        Interrupted,
        Calling,  // the PC is at its call
        Guessed,  // the same, and only PC and SP are known
    };

    z80::Registers cpu;
    Kind kind = Kind::Running;
};

}  // namespace waka::expr::c
