#pragma once

#include <span>
#include <string_view>

#include "z80/registers.hpp"

namespace waka::expr {

/// A register, or one bit of F, as expressions name it.
struct Register {
    std::string_view name;
    u16 largest;
    u16 (*get)(const z80::Registers&);
    void (*set)(z80::Registers&, u16);
};

std::span<const Register> all_registers();

}  // namespace waka::expr
