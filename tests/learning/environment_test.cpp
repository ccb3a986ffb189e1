#include "learning/environment.hpp"

#include <gmock/gmock.h>

#include "harness/programs.hpp"

namespace waka::learning {
namespace {

using automation::Driver;
using board::Picture;

Driver in_play() {
    Driver game = automation::power_on({.roms = "builtin"}, {}, {});
    game.start_game(1, "test");
    return game;
}

/// By the definition: cut both pictures into parts that they share, and take each small pixel's mean.
Bytes shrunk(const Picture& picture) {
    std::vector<int> greys, sums(kGreySide * kGreySide);
    for (const board::Rgb colour : picture.palette)
        greys.push_back(
            static_cast<int>(std::lround(0.299 * colour.red + 0.587 * colour.green + 0.114 * colour.blue)));
    for (int y = 0; y < 7 * Picture::kHeight; ++y) {
        for (int x = 0; x < 3 * Picture::kWidth; ++x)
            sums[y / 24 * kGreySide + x / 8] += greys[picture.index_at(x / 3, y / 7)];
    }
    Bytes small;
    for (const int sum : sums) small.push_back(std::lround(sum / (8.0 * 24)));
    return small;
}

TEST(Observer, KeepsUpWithAnyPicture) {
    for (const board::Timing timing : test::kBothTimings) {
        const board::RomImage image = test::busy_image(2);
        Driver for_rgb(std::make_shared<const automation::Program>(roms::RomSet{.image = image}),
                       test::machine_for(image, timing, {.picture = true}));
        Driver for_grey = for_rgb;
        Observer rgb_observer(Observation::Rgb), grey_observer(Observation::Grey);
        constexpr std::size_t kSize = Picture::kWidth * Picture::kHeight * 3;
        Bytes rgb(kSize), expected(kSize), grey(kGreySide * kGreySide);
        for (int step = 0; step < 6; ++step) {
            for (Driver* game : {&for_rgb, &for_grey}) {
                game->skip_frame();
                game->run_frame();
            }
            rgb_observer.observe(for_rgb, rgb);
            grey_observer.observe(for_grey, grey);
            for_rgb.picture().to_rgb(std::span<u8, kSize>(expected));
            ASSERT_TRUE(rgb == expected) << step;
        }
        EXPECT_TRUE(grey == shrunk(for_grey.picture()));
    }
}

TEST(Environment, TheScoreRollsOverAsAGain) {
    Driver start = in_play();
    for (const auto& [address, digits] : {std::pair{0x4e80, 0x90}, {0x4e81, 0x99}, {0x4e82, 0x99}})
        start.poke(address, digits);
    Environment environment(std::make_shared<Driver>(start),
                            {.observation = Observation::Ram, .most_idle_frames = 0});
    environment.reset();
    while (environment.outcome().reward == 0 && !environment.outcome().is_over())
        environment.step(Action::Left);
    EXPECT_EQ(environment.outcome().reward, 10);
    EXPECT_EQ(environment.outcome().score, 0);
}

TEST(Environment, EndsWhenTheProgramCrashes) {
    Driver start = in_play();
    z80::Registers asleep = start.state().cpu;
    asleep.halted = true;
    asleep.iff1 = false;
    start.set_registers(asleep);
    Environment environment(std::make_shared<Driver>(start),
                            {.observation = Observation::Ram, .most_idle_frames = 0});
    environment.reset();
    for (int step = 0; step < 10; ++step) environment.step(Action::None);
    EXPECT_TRUE(environment.outcome().terminated);
    EXPECT_LE(environment.outcome().episode_frames, board::Watchdog::kTimeoutFrames + 1U);
}

}  // namespace
}  // namespace waka::learning
