#include "media/carryless.hpp"

#include <array>

#include "base/crc32.hpp"

#if defined(__x86_64__)
#include <wmmintrin.h>
#endif

namespace waka::media::carryless {

constexpr u32 kPolynomial = 0xedb88320;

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

/// x to that power, placed for a product with half of a block.
constexpr i64 power_of_x(int power) {
    u32 result = kOne;
    while (power-- > 0) result = result >> 1 ^ (result & 1) * kPolynomial;
    return i64{result} << 1;
}

constexpr std::size_t kBlock = 16, kLanes = 4;

/// What stands for `block` so many blocks later, plus the block that is there.
template <int Blocks>
[[gnu::target("pclmul")]] __m128i fold(__m128i block, __m128i later) {
    constexpr i64 kEarly = power_of_x(128 * Blocks + 32), kLate = power_of_x(128 * Blocks - 32);
    const __m128i by = _mm_set_epi64x(kLate, kEarly);
    return _mm_xor_si128(
        _mm_xor_si128(_mm_clmulepi64_si128(block, by, 0x00), _mm_clmulepi64_si128(block, by, 0x11)), later);
}

/// Folds whole rounds of blocks into one block with the same remainder.
[[gnu::target("pclmul")]] u32 crc32_with_pclmul(ByteView bytes, u32 before) {
    const auto* next = reinterpret_cast<const __m128i*>(bytes.data());
    const std::size_t rounds = bytes.size() / (kLanes * kBlock);
    __m128i a = _mm_xor_si128(_mm_loadu_si128(next), _mm_cvtsi32_si128(static_cast<int>(~before))),
            b = _mm_loadu_si128(next + 1), c = _mm_loadu_si128(next + 2), d = _mm_loadu_si128(next + 3);
    for (std::size_t round = 1; round < rounds; ++round) {
        next += kLanes;
        a = fold<kLanes>(a, _mm_loadu_si128(next));
        b = fold<kLanes>(b, _mm_loadu_si128(next + 1));
        c = fold<kLanes>(c, _mm_loadu_si128(next + 2));
        d = fold<kLanes>(d, _mm_loadu_si128(next + 3));
    }
    std::array<u8, kBlock> last{};
    _mm_storeu_si128(reinterpret_cast<__m128i*>(last.data()), fold<1>(fold<1>(fold<1>(a, b), c), d));
    return crc32_of(bytes.subspan(rounds * kLanes * kBlock), crc32_of(last, ~0U));
}

}  // namespace

u32 crc32(ByteView bytes, u32 before) {
    const bool can_fold = bytes.size() >= kLanes * kBlock && __builtin_cpu_supports("pclmul");
    return can_fold ? crc32_with_pclmul(bytes, before) : crc32_of(bytes, before);
}

Multiply fastest_multiply() {
    return __builtin_cpu_supports("pclmul") ? multiply_with_pclmul : multiply_portably;
}
#else
u32 crc32(ByteView bytes, u32 before) { return crc32_of(bytes, before); }
Multiply fastest_multiply() { return multiply_portably; }
#endif

u32 reduce(u64 product) {
    // A product has x^0 in bit 62. With it in bit 63, the low word is the part that overflows.
    product <<= 1;
    auto overflow = static_cast<u32>(product);
    for (int bit = 0; bit < 32; ++bit) overflow = overflow >> 1 ^ (overflow & 1) * kPolynomial;
    return static_cast<u32>(product >> 32) ^ overflow;
}

}  // namespace waka::media::carryless
