#pragma once

#include <array>
#include <bit>

#include "base/inlining.hpp"
#include "z80/registers.hpp"

/// Arithmetic as pure functions: no registers, no time.
namespace waka::z80 {

namespace flag {
constexpr u8 kCarry = 0x01, kSubtract = 0x02, kParity = 0x04, kBit3 = 0x08;
constexpr u8 kHalf = 0x10, kBit5 = 0x20, kZero = 0x40, kSign = 0x80;
constexpr u8 kOverflow = kParity;
constexpr u8 kBits53 = kBit5 | kBit3;
constexpr u8 kSignZeroParity = kSign | kZero | kParity;
}  // namespace flag

namespace alu {

using namespace flag;

/// A value, and all of F after it.
struct Result {
    unsigned value;
    unsigned flags;
};

using FlagTable = std::array<u8, 256>;

constexpr FlagTable tabulate(auto flags_of) {
    FlagTable table{};
    for (unsigned value = 0; value < table.size(); ++value) table[value] = static_cast<u8>(flags_of(value));
    return table;
}

/// The flags that follow from a result alone. Bits 5 and 3 are copies of its own [Z80].
inline constexpr FlagTable kSz53 =
    tabulate([](unsigned v) { return (v & (kSign | kBits53)) | (v == 0 ? kZero : 0); });
inline constexpr FlagTable kSz53p =
    tabulate([](unsigned v) { return kSz53[v] | (std::popcount(v) % 2 == 0 ? kParity : 0); });
inline constexpr FlagTable kAfterIncrement =
    tabulate([](unsigned v) { return kSz53[v] | (v % 16 == 0 ? kHalf : 0) | (v == 0x80 ? kOverflow : 0); });
inline constexpr FlagTable kAfterDecrement = tabulate([](unsigned v) {
    return kSz53[v] | kSubtract | (v % 16 == 15 ? kHalf : 0) | (v == 0x7f ? kOverflow : 0);
});

/// H, V and C from the carries into bits 4, 7 and 8, which are bits 4-8 of `a ^ b ^ result`.
inline constexpr FlagTable kFromCarries = tabulate([](unsigned c) {
    return ((c & 1) != 0 ? kHalf : 0) | ((c >> 3 ^ c >> 4) & 1) * kOverflow | (c >> 4 & 1);
});

WAKA_INLINE Result add(unsigned a, unsigned b, unsigned carry = 0) {
    const unsigned sum = a + b + carry;
    return {sum, unsigned{kSz53[sum & 0xff]} | kFromCarries[(a ^ b ^ sum) >> 4]};
}

WAKA_INLINE Result subtract(unsigned a, unsigned b, unsigned carry = 0) {
    const unsigned difference = (a - b - carry) & 0x1ff;
    return {difference,
            unsigned{kSz53[difference & 0xff]} | kFromCarries[(a ^ b ^ difference) >> 4] | kSubtract};
}

WAKA_INLINE Result logic(unsigned value, unsigned other_flags = 0) {
    return {value, kSz53p[value] | other_flags};
}

/// ADC and SBC on words: the byte operation twice over, with Z for the whole result.
WAKA_INLINE Result join_halves(Result high, Result low) {
    return {word(high.value, low.value), high.flags & (low.flags | ~unsigned{kZero})};
}

WAKA_INLINE Result add_words(u16 a, u16 b, unsigned carry) {
    const Result low = add(low_byte(a), low_byte(b), carry);
    return join_halves(add(high_byte(a), high_byte(b), low.flags & kCarry), low);
}

WAKA_INLINE Result subtract_words(u16 a, u16 b, unsigned carry) {
    const Result low = subtract(low_byte(a), low_byte(b), carry);
    return join_halves(subtract(high_byte(a), high_byte(b), low.flags & kCarry), low);
}

/// In the order of their opcodes. SLL is undocumented, and shifts in a 1 [Z80].
enum class Shift : u8 { Rlc, Rrc, Rl, Rr, Sla, Sra, Sll, Srl };

WAKA_INLINE Result shift(Shift kind, unsigned value, unsigned carry) {
    const auto left = [&](unsigned in) { return logic((value << 1 | in) & 0xff, value >> 7); };
    const auto right = [&](unsigned in) { return logic(value >> 1 | in << 7, value & 1); };
    switch (kind) {
        case Shift::Rlc: return left(value >> 7);
        case Shift::Rrc: return right(value & 1);
        case Shift::Rl: return left(carry);
        case Shift::Rr: return right(carry);
        case Shift::Sla: return left(0);
        case Shift::Sra: return right(value >> 7);
        case Shift::Sll: return left(1);
        default: return right(0);
    }
}

inline Result decimal_adjust(unsigned a, unsigned flags) {
    const bool carry = (flags & kCarry) != 0 || a > 0x99;
    const unsigned correction = ((flags & kHalf) != 0 || (a & 0x0f) > 9 ? 0x06 : 0) | (carry ? 0x60 : 0);
    const unsigned result = ((flags & kSubtract) != 0 ? a - correction : a + correction) & 0xff;
    return {result, kSz53p[result] | ((a ^ result) & kHalf) | (flags & kSubtract) | (carry ? kCarry : 0)};
}

/// LDI and CPI copy bits 1 and 3 of an inner sum to flag bits 5 and 3 [Z80].
WAKA_INLINE unsigned block_bits53(unsigned sum) { return (sum & kBit3) | (sum << 4 & kBit5); }

/// INI and OUTI [Z80]. `sum` is the byte moved plus the stepped C or L; `b` is already decremented.
inline unsigned block_io_flags(unsigned data, unsigned sum, unsigned b) {
    return kSz53[b] | (data >> 6 & kSubtract) | (sum > 0xff ? kHalf | kCarry : 0) |
           (kSz53p[(sum & 7) ^ b] & kParity);
}

/// While INIR or OTIR repeats, the five extra T-states run B through the ALU again [Z80].
inline unsigned repeated_io_flags(unsigned flags, unsigned b) {
    unsigned stepped = b;
    if ((flags & kCarry) != 0) {
        stepped = (flags & kSubtract) != 0 ? b - 1 : b + 1;
        flags = (flags & ~unsigned{kHalf}) | ((stepped ^ b) & kHalf);
    }
    return flags ^ (~unsigned{kSz53p[stepped & 7]} & kParity);
}

}  // namespace alu
}  // namespace waka::z80
