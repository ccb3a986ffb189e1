#pragma once

#include <map>

#include "automation/driver.hpp"

/// The debugger's language, applied to a Driver. Each function throws a UserError that blames `place`.
namespace waka::automation {

/// By the names that expressions give them.
using RegisterValues = std::map<std::string, u16>;

RegisterValues values_of(const z80::Registers& cpu);
z80::Registers with_values(z80::Registers cpu, const RegisterValues& values, std::string_view place);

const ghosts::Watcher& watched_ghosts(const Driver& driver, std::string_view place);

std::optional<i64> evaluate(const Driver& driver, std::string_view text, std::string_view place);

/// A number, an expression of symbols, `file.c:20`, or a variable of C's such as `players[1].x`.
u16 address_of(const Driver& driver, std::string_view text, std::string_view place);

struct Return {
    u64 cycles;
    z80::Registers cpu;
};

/// Calls a routine as a test's `[[call]]` does, on a copy. What it wrote to memory is then poked, so the call
/// takes no time and the program can go on.
Return call(Driver& driver, u16 address, const RegisterValues& given, std::string_view place);

}  // namespace waka::automation
