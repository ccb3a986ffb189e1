#pragma once

#include "base/types.hpp"

namespace waka::z80 {

constexpr u16 word(u8 high, u8 low) { return static_cast<u16>(high << 8 | low); }
constexpr u8 high_byte(u16 value) { return static_cast<u8>(value >> 8); }
constexpr u8 low_byte(u16 value) { return static_cast<u8>(value); }

/// Bits of `Registers::last_op`: what an instruction leaves for the next one, or for an interrupt, to see.
constexpr u8 kSetFlags = 1;         // it computed F, so the hidden Q register is F, not 0 [Z80]
constexpr u8 kAfterEi = 2;          // it was EI
constexpr u8 kAfterLoadFromIr = 4;  // it was LD A,I or LD A,R
constexpr u8 kAfterEntry = 8;       // it was an interrupt's entry

/// Everything that the CPU remembers between instructions. The defaults are MAME's power-on
/// values [MAME]; a real Z80 starts with most registers arbitrary.
struct Registers {
    // The halves of a pair lie apart. Side by side, compilers would load them as one word, and that
    // stalls the host after a store to either half.
    u8 b = 0, d = 0, h = 0, a = 0, ixh = 0xff, iyh = 0xff;
    u8 c = 0, e = 0, l = 0, f = 0x40, ixl = 0xff, iyl = 0xff;
    u16 sp = 0, pc = 0;
    u16 wz = 0;  // the hidden address register, also called MEMPTR [Z80]
    u16 af_alt = 0, bc_alt = 0, de_alt = 0, hl_alt = 0;
    u8 i = 0, r = 0;
    u8 im = 0;
    bool iff1 = false, iff2 = false;
    bool halted = false;  // PC is then the address after the HALT
    u8 last_op = 0;

    // clang-format off
    [[nodiscard]] constexpr u16 af() const { return word(a, f); }
    [[nodiscard]] constexpr u16 bc() const { return word(b, c); }
    [[nodiscard]] constexpr u16 de() const { return word(d, e); }
    [[nodiscard]] constexpr u16 hl() const { return word(h, l); }
    [[nodiscard]] constexpr u16 ix() const { return word(ixh, ixl); }
    [[nodiscard]] constexpr u16 iy() const { return word(iyh, iyl); }
    constexpr void set_af(u16 value) { a = high_byte(value); f = low_byte(value); }
    constexpr void set_bc(u16 value) { b = high_byte(value); c = low_byte(value); }
    constexpr void set_de(u16 value) { d = high_byte(value); e = low_byte(value); }
    constexpr void set_hl(u16 value) { h = high_byte(value); l = low_byte(value); }
    constexpr void set_ix(u16 value) { ixh = high_byte(value); ixl = low_byte(value); }
    constexpr void set_iy(u16 value) { iyh = high_byte(value); iyl = low_byte(value); }
    // clang-format on

    [[nodiscard]] constexpr u8 q() const { return (last_op & kSetFlags) != 0 ? f : 0; }
    [[nodiscard]] constexpr bool accepts_interrupt() const { return iff1 && (last_op & kAfterEi) == 0; }

    /// Only the low seven bits of R count [Z80].
    constexpr void refresh(u64 times) { r = (r & 0x80) | ((r + times) & 0x7f); }

    /// The RESET pin. The other registers keep their values [Z80].
    constexpr void reset() {
        pc = wz = 0;
        i = r = im = last_op = 0;
        iff1 = iff2 = halted = false;
    }

    bool operator==(const Registers&) const = default;
};

}  // namespace waka::z80
