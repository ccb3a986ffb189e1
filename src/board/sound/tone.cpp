#include "board/sound/tone.hpp"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace waka::board {

void add_tone_portably(std::span<i32> sums, const Tone& tone) {
    std::array<i32, 32> first{}, second{};
    for (u32 step = 0; step < 32; ++step) {
        first[step] = tone.weights[0] * tone.level_at(step << 27);
        second[step] = tone.weights[1] * tone.level_at(step << 27);
    }
    const u32 between_readings = tone.between_readings, between_samples = tone.between_samples;
    u32 phase = tone.phase;
    for (i32& sum : sums) {
        sum += first[phase >> 27] + second[(phase + between_readings) >> 27];
        phase += between_samples;
    }
}

#if defined(__x86_64__)
namespace {

constexpr std::size_t kLanes = 8;

/// A table of 16 bytes, as the byte shuffle wants it: in both halves of a register.
[[gnu::target("avx2")]] __m256i table_at(const u8* bytes) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128(reinterpret_cast<const __m128i*>(bytes)));
}

[[gnu::target("avx2")]] void add_tone_with_avx2(std::span<i32> sums, const Tone& tone) {
    std::array<u8, 16> low_bytes{}, high_bytes{};
    for (std::size_t nibble = 0; nibble < 16; ++nibble) {
        low_bytes[nibble] = static_cast<u8>(tone.levels[nibble]);
        high_bytes[nibble] = static_cast<u8>(tone.levels[nibble] >> 8);
    }
    const __m256i lows = table_at(low_bytes.data()), highs = table_at(high_bytes.data());
    const __m256i early_wave = table_at(tone.wave.data()), late_wave = table_at(&tone.wave[16]);
    const __m256i weights =
        _mm256_unpacklo_epi16(_mm256_set1_epi16(tone.weights[0]), _mm256_set1_epi16(tone.weights[1]));
    const __m256i between_readings = _mm256_set1_epi32(tone.between_readings);
    const __m256i between_rounds = _mm256_set1_epi32(kLanes * tone.between_samples);
    __m256i phases = _mm256_add_epi32(_mm256_set1_epi32(tone.phase),
                                      _mm256_mullo_epi32(_mm256_set1_epi32(tone.between_samples),
                                                         _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7)));

    for (std::size_t at = 0; at < sums.size(); at += kLanes) {
        // Each 16-bit lane is one reading. Until `levels`, only its low byte counts.
        const __m256i second_phases = _mm256_add_epi32(phases, between_readings);
        const __m256i steps =
            _mm256_srli_epi16(_mm256_blend_epi16(_mm256_srli_epi32(phases, 16), second_phases, 0xaa), 11);
        const __m256i bytes =
            _mm256_blendv_epi8(_mm256_shuffle_epi8(early_wave, steps), _mm256_shuffle_epi8(late_wave, steps),
                               _mm256_slli_epi16(steps, 3));
        const __m256i nibbles = _mm256_and_si256(bytes, _mm256_set1_epi16(0x0f));
        const __m256i levels =
            _mm256_or_si256(_mm256_and_si256(_mm256_shuffle_epi8(lows, nibbles), _mm256_set1_epi16(0xff)),
                            _mm256_slli_epi16(_mm256_shuffle_epi8(highs, nibbles), 8));
        auto* const out = reinterpret_cast<__m256i*>(&sums[at]);
        _mm256_storeu_si256(out,
                            _mm256_add_epi32(_mm256_loadu_si256(out), _mm256_madd_epi16(levels, weights)));
        phases = _mm256_add_epi32(phases, between_rounds);
    }
}

}  // namespace

void add_tone(std::span<i32> sums, const Tone& tone) {
    if (!__builtin_cpu_supports("avx2")) return add_tone_portably(sums, tone);
    const std::size_t whole_rounds = sums.size() - sums.size() % kLanes;
    if (whole_rounds > 0) add_tone_with_avx2(sums.first(whole_rounds), tone);
    for (std::size_t at = whole_rounds; at < sums.size(); ++at) {
        const u32 phase = tone.phase + at * tone.between_samples;
        sums[at] += tone.weights[0] * tone.level_at(phase) +
                    tone.weights[1] * tone.level_at(phase + tone.between_readings);
    }
}
#else
void add_tone(std::span<i32> sums, const Tone& tone) { add_tone_portably(sums, tone); }
#endif

}  // namespace waka::board
