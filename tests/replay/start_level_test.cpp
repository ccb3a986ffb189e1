#include <gmock/gmock.h>

#include "harness/harness.hpp"
#include "replay/launch.hpp"
#include "replay/opening.hpp"
#include "replay/recording.hpp"

namespace waka::replay {
namespace {

using testing::HasSubstr;

constexpr u8 kNormal = 0xc9, kHard = 0x89;

/// The level, the difficulty, and the speeds, phases, limits and fright that follow from them.
std::vector<u8> level_settings(const board::Machine& machine) {
    std::vector<u8> bytes{machine.peek(0x4e13), machine.peek(0x4e0a)};
    for (const auto& [first, last] : {std::pair(0x4d46, 0x4d93), {0x4db8, 0x4dbe}}) {
        for (int address = first; address <= last; ++address) bytes.push_back(machine.peek(address));
    }
    return bytes;
}

Timeline game_of(const LaunchOptions& options, int players = 1) {
    Timeline timeline = launch(options).timeline(Timeline::Snapshots::On);
    EXPECT_TRUE(start_game(timeline, 1, players));
    return timeline;
}

void run_to_next_maze(Timeline& timeline) {
    for (const bool in_maze : {false, true}) {
        for (int i = 0; i < 5000 && (timeline.machine().peek(0x4e04) == 3) != in_maze; ++i)
            timeline.run_frame();
    }
}

TEST(StartLevel, GivesWhatTheProgramItselfReachesByItsRackTest) {
    for (const u8 dsw : {kNormal, kHard}) {
        Timeline played = game_of({.dsw = dsw});
        played.hold(board::button::kRackTest);
        for (int level = 2; level <= 23; ++level) {
            run_to_next_maze(played);
            if (level % 7 != 2) continue;
            EXPECT_EQ(level_settings(game_of({.dsw = dsw, .level = level}).machine()),
                      level_settings(played.machine()))
                << level;
        }
    }
}

TEST(StartLevel, HoldsForPlayer2AndForTheNextGame) {
    Timeline timeline = game_of({.dips = {"lives=1"}, .level = 256}, 2);
    const std::vector<u8> first = level_settings(timeline.machine());
    EXPECT_EQ(first[0], 255);
    run_to_next_maze(timeline);
    EXPECT_EQ(timeline.machine().peek(0x4e09), 1);
    EXPECT_EQ(level_settings(timeline.machine()), first);

    for (int i = 0; i < 5000 && timeline.machine().peek(0x4e00) == 3; ++i) timeline.run_frame();
    ASSERT_TRUE(start_game(timeline));
    EXPECT_EQ(timeline.machine().peek(0x4e09), 0);
    EXPECT_EQ(level_settings(timeline.machine()), first);
}

TEST(StartLevel, IsInTheRecordingWhereAFlagOverrulesIt) {
    const test::ScratchFolder folder;
    const Timeline played = game_of({.level = 9});
    write_recording(folder / "a.input", played, roms::load({}));
    EXPECT_THAT(test::contents_of(folder / "a.input"), HasSubstr("\n0 level 9\n"));

    Timeline again = launch({.input = folder / "a.input"}).timeline(Timeline::Snapshots::Off);
    again.seek(played.now());
    EXPECT_EQ(again.state(), played.state());

    const Launch overruled = launch({.input = folder / "a.input", .level = 3});
    EXPECT_THAT(overruled.warnings,
                testing::ElementsAre(HasSubstr("made with level 9, but runs with level 3")));
    again = overruled.timeline(Timeline::Snapshots::Off);
    again.seek(played.now());
    EXPECT_EQ(again.machine().peek(0x4e13), 2);
}

TEST(StartLevel, IsRefusedForAProgramWithAnotherLayoutAndOutOfRange) {
    const std::string other = test::source_path("tests/board/sets/busy-im2/roms").string();
    EXPECT_THAT(test::refusal_of([&] { launch({.roms = other, .level = 5}); }),
                HasSubstr("no level can be chosen"));
    for (const char* line : {"0 level 0", "0 level 257", "0 level", "0 level 2 3", "0 level x"})
        EXPECT_THAT(test::refusal_of([&] { parse_script(line, "a"); }),
                    HasSubstr("a:1: `level` takes one number"));
}

}  // namespace
}  // namespace waka::replay
