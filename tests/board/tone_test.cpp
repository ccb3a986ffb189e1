#include "board/sound/tone.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace waka::board {
namespace {

TEST(Tone, AddsTwoWeightedReadingsToEachSampleAndTouchesNoOther) {
    std::mt19937 random(96);
    for (std::size_t length = 0; length < 70; ++length) {
        std::array<u8, 32> wave{};
        std::ranges::generate(wave, [&] { return static_cast<u8>(random()); });
        Tone tone{.wave = wave};
        for (i16& level : tone.levels) level = static_cast<i16>(random());
        for (i16& weight : tone.weights) weight = static_cast<i16>(random() % 13);
        for (u32* phase : {&tone.phase, &tone.between_readings, &tone.between_samples}) *phase = random();

        std::vector<i32> expected(length + 2, 7);
        for (u32 at = 0; at < length; ++at) {
            for (u32 reading = 0; reading < 2; ++reading) {
                const u32 phase = tone.phase + at * tone.between_samples + reading * tone.between_readings;
                expected[1 + at] += tone.weights[reading] * tone.levels[wave[phase >> 27] % 16];
            }
        }
        for (const auto add : {add_tone_portably, add_tone}) {
            std::vector<i32> sums(length + 2, 7);
            add(std::span(sums).subspan(1, length), tone);
            EXPECT_EQ(sums, expected);
        }
    }
}

}  // namespace
}  // namespace waka::board
