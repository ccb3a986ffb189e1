#pragma once

#include "base/types.hpp"

/// Arithmetic on CRC-32 remainders, which are polynomials over GF(2) with x^0 in the top bit.
namespace waka::media::carryless {

constexpr u32 kOne = 0x80000000;

/// The full product of two remainders. Products can be summed with `^` before one `reduce`.
using Multiply = u64 (*)(u32, u32);

u64 multiply_portably(u32 a, u32 b);

/// The processor's own instruction where it has one, or else `multiply_portably`.
Multiply fastest_multiply();

u32 reduce(u64 product);

/// As `crc32_of`, and several times as fast on a kilobyte if the processor can multiply so.
u32 crc32(ByteView bytes, u32 before = 0);

}  // namespace waka::media::carryless
