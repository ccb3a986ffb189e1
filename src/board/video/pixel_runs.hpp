#pragma once

#include <array>
#include <cstring>

#include "base/types.hpp"

/// Eight pixels at a time, a byte each in a u64. No bit crosses between bytes, so byte order is no matter.
namespace waka::board::pixel_runs {

constexpr u64 kOnes = 0x0101010101010101;

inline u64 load(const u8* pixels) {
    u64 run;
    std::memcpy(&run, pixels, sizeof run);
    return run;
}

inline void store(u8* pixels, u64 run) { std::memcpy(pixels, &run, sizeof run); }

/// Turns pens into one colour's palette indices, as a polynomial in the pen's two bits.
class Paint {
public:
    explicit Paint(const std::array<u8, 4>& index)
        : base_(index[0] * kOnes),
          low_(index[0] ^ index[1]),
          high_(index[0] ^ index[2]),
          both_(index[0] ^ index[1] ^ index[2] ^ index[3]) {}

    u64 operator()(const u8* pens) const {
        const u64 run = load(pens);
        const u64 low = run & kOnes, high = run >> 1 & kOnes;
        return base_ ^ low * low_ ^ high * high_ ^ (low & high) * both_;
    }

private:
    u64 base_, low_, high_, both_;
};

/// `front` wherever its index is not 0, and `back` elsewhere.
inline u64 cover(u64 back, u64 front) {
    const u64 opaque = ((front + 0x0f * kOnes) >> 4 & kOnes) * 0xff;
    return (back & ~opaque) | front;
}

}  // namespace waka::board::pixel_runs
