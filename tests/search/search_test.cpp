#include "search/search.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"
#include "harness/programs.hpp"
#include "search/shorten.hpp"
#include "search/stick.hpp"

namespace waka::search {
namespace {

namespace button = board::button;

/// A game that is nothing like Pac-Man: right and left move w[4c00] by one each frame, until [4c02] is set.
// clang-format off
const Bytes kWalkProgram{
    0x31, 0xc0, 0x4f,  // ld sp,4fc0
    0xed, 0x56,        // im 1
    0xaf,              // again: xor a
    0x32, 0x00, 0x50,  // ld (5000),a
    0x3c,              // inc a
    0x32, 0x00, 0x50,  // ld (5000),a
    0x32, 0xc0, 0x50,  // ld (50c0),a
    0xfb,              // ei
    0x76,              // halt
    0x3a, 0x02, 0x4c,  // ld a,(4c02)
    0xb7,              // or a
    0x20, 0xed,        // jr nz,again
    0x2a, 0x00, 0x4c,  // ld hl,(4c00)
    0x3a, 0x00, 0x50,  // ld a,(5000)
    0xcb, 0x57,        // bit 2,a
    0x20, 0x01,        // jr nz,$+3
    0x23,              // inc hl
    0xcb, 0x4f,        // bit 1,a
    0x20, 0x01,        // jr nz,$+3
    0x2b,              // dec hl
    0x22, 0x00, 0x4c,  // ld (4c00),hl
    0x18, 0xd7,        // jr again
};
// clang-format on

Problem walk(const char* until, const char* avoid = nullptr, const char* maximize = nullptr) {
    Bytes code = kWalkProgram;
    code.resize(0x38);
    code.push_back(0xc9);  // the interrupt only returns
    board::Machine machine = test::machine_for(test::with_code(code), board::Timing::Board);
    machine.poke(0x4c01, 0x10);  // so he starts at 4096
    machine.run_frame();
    const auto parse = [](const char* text) {
        return text != nullptr ? std::optional(expr::Expression::parse(text, {})) : std::nullopt;
    };
    return {machine, *parse(until), parse(avoid), parse(maximize)};
}

Outcome search_for(const Problem& problem, u64 seed = 1, std::size_t jobs = 2, u64 frames = 400'000) {
    return search(problem, seed, jobs,
                  [frames](const Outcome& so_far) { return so_far.frames_run < frames; });
}

/// Where a route leads, worked out without the machine.
std::vector<int> positions_along(const Route& route) {
    std::vector<int> positions{4096};
    auto next = route.moves.begin();
    board::Buttons held = 0;
    for (u64 frame = 1; frame < route.end; ++frame) {
        if (next != route.moves.end() && next->frame == frame) held = (next++)->buttons;
        positions.push_back(positions.back() + (held == button::kRight) - (held == button::kLeft));
    }
    return positions;
}

TEST(Search, ClimbsToAFarGoalAndKeepsClearOfWhatItMustAvoid) {
    const Outcome outcome = search_for(walk("w[0x4c00] == 6000", "w[0x4c00] < 4090", "w[0x4c00]"));
    ASSERT_TRUE(outcome.found);
    const std::vector<int> positions = positions_along(outcome.route);
    EXPECT_EQ(positions.back(), 6000);
    EXPECT_GE(std::ranges::min(positions), 4090);
}

TEST(Search, DependsOnTheSeedAndNotOnTheThreads) {
    const Problem problem = walk("w[0x4c00] == 5000", nullptr, "w[0x4c00]");
    const Outcome alone = search_for(problem, 7, 1);
    ASSERT_TRUE(alone.found);
    for (const std::size_t jobs : {2, 5, 64}) {
        const Outcome together = search_for(problem, 7, jobs);
        EXPECT_TRUE(together.route == alone.route) << jobs;
        EXPECT_EQ(together.frames_run, alone.frames_run);
    }
    EXPECT_FALSE(search_for(problem, 8).route == alone.route);
}

TEST(Search, SurvivesToAFarFrame) {
    const Outcome outcome = search_for(walk("frame == 2000", "w[0x4c00] < 4000 || w[0x4c00] > 4200"));
    ASSERT_TRUE(outcome.found);
    EXPECT_EQ(outcome.route.end, 2001);
    EXPECT_THAT(positions_along(outcome.route),
                testing::Each(testing::AllOf(testing::Ge(4000), testing::Le(4200))));
}

TEST(Search, GivesUpWithTheBestSoFar) {
    const Outcome outcome = search_for(walk("0", nullptr, "-w[0x4c00]"), 1, 2, 10'000);
    EXPECT_FALSE(outcome.found);
    EXPECT_LT(-outcome.value.value(), 4096);
    EXPECT_EQ(positions_along(outcome.route).back(), -outcome.value.value());
}

TEST(Search, ResumesRandomPlayFromItsBestRoute) {
    const Problem problem = walk("0", nullptr, "w[0x4c00]");
    Progress progress;
    const Outcome first = search(
        problem, 1, 2, [](const Outcome& so_far) { return so_far.frames_run < 100'000; }, progress);
    const auto at_once = [](const Outcome&) { return false; };
    const Outcome resumed = search(problem, 2, 2, at_once, progress);
    EXPECT_GE(resumed.value, first.value);
    EXPECT_LT(search(problem, 2, 2, at_once).value, first.value);
    EXPECT_EQ(positions_along(resumed.route).back(), resumed.value);
}

TEST(Search, AvoidWinsOverTheGoal) {
    EXPECT_FALSE(search_for(walk("frame > 5", "frame > 5"), 1, 2, 2000).found);
}

TEST(Search, AGoalThatHoldsAtTheStartNeedsNoMoves) {
    const Outcome outcome = search_for(walk("w[0x4c00] == 4096"));
    EXPECT_TRUE(outcome.found);
    EXPECT_TRUE(outcome.route == (Route{{}, 1}));
}

TEST(Search, PassesOnAnErrorInAnExpression) {
    EXPECT_THAT(test::refusal_of([] { search_for(walk("1 / (frame - 9) > 5")); }),
                testing::HasSubstr("zero"));
}

TEST(Shorten, DropsMovesThatChangeNothing) {
    const Route route{{{1, button::kUp},
                       {20, button::kDown},
                       {40, button::kRight},
                       {50, button::kUp},
                       {70, button::kDown},
                       {90, button::kRight}},
                      100};
    const Route expected{{{40, button::kRight}, {50, button::kUp}, {90, button::kRight}}, 100};
    EXPECT_TRUE(shorten(walk("w[0x4c00] == 4116"), route) == expected);
}

TEST(Stick, IsKnownToBeDeadWhenTheGameIgnoresIt) {
    Problem problem = walk("0");
    Runner runner(problem);
    EXPECT_TRUE(stick_works(runner, problem.start.state()));
    problem.start.poke(0x4c02, 1);
    EXPECT_FALSE(stick_works(runner, problem.start.state()));
}

TEST(Stick, ShowsWhichSpriteIsThePlayer) {
    const auto spot_in = [](u16 sprite_register) {
        Bytes code = kWalkProgram;
        code.resize(0x38);
        // ld a,(4c00); ld (sprite_register),a; ret
        code.insert(code.end(), {0x3a, 0x00, 0x4c, 0x32, static_cast<u8>(sprite_register),
                                 static_cast<u8>(sprite_register >> 8), 0xc9});
        Problem problem = walk("0");
        problem.start = test::machine_for(test::with_code(code), board::Timing::Board);
        problem.start.poke(0x4c00, 100);
        problem.start.poke(0x5062, 200);  // a bystander
        problem.start.poke(0x506a, 50);
        for (int i = 0; i < 3; ++i) problem.start.run_frame();
        Runner runner(problem);
        return whereabouts(runner, problem.start.state());
    };
    EXPECT_EQ(spot_in(0x506b), Spot(50 / 24, 100 / 24));
    EXPECT_EQ(spot_in(0x4c10), std::nullopt);
}

}  // namespace
}  // namespace waka::search
