#include "debug/listing.hpp"

#include <fmt/format.h>

namespace waka::debug {

std::string named_address(u16 address, const expr::Symbols& symbols, bool written) {
    const std::string name = symbols.describe(address, written);
    return name.empty() ? fmt::format("{:04x}", address) : fmt::format("{:04x} <{}>", address, name);
}

z80::Instruction instruction_at(const board::Machine& machine, u16 address, const expr::Symbols& symbols) {
    const u8 opcode = machine.peek(address);
    const bool stores = opcode == 0x32 || opcode == 0x22;  // ld (nn),a and ld (nn),hl
    return z80::disassemble(
        address, [&](u16 at) { return machine.peek(at); },
        [&](u16 at) { return std::string(symbols.name_at(at, stores)); });
}

std::string instruction_line(const board::Machine& machine, u16 address,
                             const z80::Instruction& instruction) {
    constexpr int kBytesShown = 4;  // only needless prefixes make more
    std::string bytes;
    for (int i = 0; i < std::min(instruction.length, kBytesShown); ++i) {
        bytes += fmt::format("{:02x} ", machine.peek(address + i));
    }
    return fmt::format("{:04x}  {:13}{}", address, bytes, instruction.text);
}

std::string flag_letters(u8 flags) {
    std::string letters = "SZYHXPNC";
    for (int bit = 0; bit < 8; ++bit) {
        if ((flags >> bit & 1) == 0) letters[7 - bit] = '.';
    }
    return letters;
}

}  // namespace waka::debug
