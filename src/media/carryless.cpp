#include "media/carryless.hpp"

#if defined(__x86_64__)
#include <wmmintrin.h>
#endif

namespace waka::media::carryless {

u64 multiply_portably(u32 a, u32 b) {
    u64 product = 0;
    for (int bit = 0; bit < 32; ++bit) product ^= (u64{a} << bit) * (b >> bit & 1);
    return product;
}

#if defined(__x86_64__)
namespace {

[[gnu::target("pclmul")]] u64 multiply_with_pclmul(u32 a, u32 b) {
    return _mm_cvtsi128_si64(_mm_clmulepi64_si128(_mm_cvtsi64_si128(a), _mm_cvtsi64_si128(b), 0));
}

}  // namespace

Multiply fastest_multiply() {
    return __builtin_cpu_supports("pclmul") ? multiply_with_pclmul : multiply_portably;
}
#else
Multiply fastest_multiply() { return multiply_portably; }
#endif

u32 reduce(u64 product) {
    constexpr u32 kPolynomial = 0xedb88320;
    // A product has x^0 in bit 62. With it in bit 63, the low word is the part that overflows.
    product <<= 1;
    auto overflow = static_cast<u32>(product);
    for (int bit = 0; bit < 32; ++bit) overflow = overflow >> 1 ^ (overflow & 1) * kPolynomial;
    return static_cast<u32>(product >> 32) ^ overflow;
}

}  // namespace waka::media::carryless
