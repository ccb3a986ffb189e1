#include "lab/half_frames.hpp"

#include "debug/commands/commands.hpp"
#include "lab/hacks.hpp"

namespace waka::lab {
namespace {

/// The stored run, in whose last frames Pac-Man passes through a ghost.
replay::Timeline before_the_swap() {
    replay::Timeline timeline =
        replay::launch({.input = test::source_path("tests/builtin_game/pass-through.input")})
            .timeline(replay::Timeline::Snapshots::On);
    for (Watcher watcher; !watcher.pass_through() && timeline.state().frame < 5000;
         watcher.observe(timeline.state()))
        timeline.run_frame();
    timeline.seek(replay::Moment::before_frame(timeline.state().frame - 3));
    return timeline;
}

TEST(HalfFrames, AreTheCallsOfTheChecksAndSayWhichRan) {
    const Hack hack;
    replay::Timeline timeline = hack.in_game();
    arrange(timeline, "place pacman 1,11 up");
    HalfFrameWatch watch;
    std::array<int, 2> seen{};
    int calls = 0;
    bool pixel_check_ran = false;
    for (const u64 end = timeline.state().frame + 80; timeline.state().frame < end;) {
        const board::Step& step = timeline.step();
        if (step.pc == hack.address_of("check_collisions")) ++calls;
        if (step.pc == hack.address_of("check_pixel_collision")) pixel_check_ran = true;
        if (!watch.observe(step, timeline.state())) continue;
        ASSERT_EQ(std::exchange(calls, 0), 1);
        EXPECT_EQ(watch.last()->half, (seen[0] + seen[1]) % 2 + 1);
        EXPECT_TRUE(watch.last()->of(Ghost::Blinky).tile_compared);
        EXPECT_EQ(watch.last()->of(Ghost::Blinky).pixels_compared, pixel_check_ran);
        ++seen[std::exchange(pixel_check_ran, false) ? 1 : 0];
    }
    EXPECT_EQ(seen[0] + seen[1], 160);
    EXPECT_GT(std::min(seen[0], seen[1]), 20);
}

TEST(HalfFrames, ShowThePixelCheckOfAHackThatAlwaysRunsIt) {
    replay::Timeline timeline = pixel_check_always().in_game();
    run(timeline, 5);
    const board::State before = timeline.state();
    EXPECT_TRUE(recent_half_frames(timeline).watch.last()->of(Ghost::Blinky).pixels_compared);
    EXPECT_TRUE(timeline.state() == before);
}

TEST(HalfFrames, TheDebuggerStepsOverTheSwapAndBack) {
    replay::Timeline timeline = before_the_swap();
    debug::Engine engine(timeline, {roms::load({})});
    const auto command = [&](const char* line) {
        debug::Reply reply = debug::execute(engine, line);
        while (engine.busy()) reply = debug::reply_to(engine, engine.advance({}));
        return reply.error + reply.text;
    };
    std::string before, after;
    for (int i = 0; i < 10 && after.find("SWAPPED") == std::string::npos; ++i)
        before = std::exchange(after, command("half"));
    EXPECT_THAT(after,
                testing::AllOf(HasSubstr("SWAPPED"), HasSubstr("found nothing"),
                               HasSubstr("pixel check  did not run"), HasSubstr("8x8 boxes    would HIT")));
    const HalfFrame swap = engine.overlay().magnified.value();
    EXPECT_EQ(
        squared_distance(screen_pixel(swap.pacman_pixels), screen_pixel(swap.of(*swap.nearest()).pixels)), 1);
    EXPECT_EQ(command("backhalf"), before);
    EXPECT_EQ(command("half"), after);
    command("goto 20");
    EXPECT_THAT(command("half"), HasSubstr("no maze is in play"));
}

}  // namespace
}  // namespace waka::lab
