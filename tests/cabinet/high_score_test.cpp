#include "cabinet/high_score.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka::cabinet {
namespace {

using replay::Poke;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

board::State self_test_at(u64 frame) { return {.frame = frame}; }

/// The original's marks of a running game, and a high score in BCD.
board::State running_at(u64 frame, u32 bcd = 0) {
    board::State state{.frame = frame};
    state.ram[0xe00] = 1;
    state.ram[0x3d4] = 'H';
    state.ram[0x3d3] = 'I';
    for (int i = 0; i < 3; ++i) state.ram[0xe88 + i] = static_cast<u8>(bcd >> 8 * i);
    return state;
}

/// The same in a game, in which player 1 has `score`.
board::State playing_at(u64 frame, u32 score, u32 high_score) {
    board::State state = running_at(frame, high_score);
    state.ram[0xe00] = 3;
    for (int i = 0; i < 3; ++i) state.ram[0xe80 + i] = static_cast<u8>(score >> 8 * i);
    return state;
}

/// Three frames from `frame`: no game, a game's start, and its first points.
void play_game(HighScore& score, u64 frame, u32 points, RunLog log = {}, bool earned = true) {
    score.frame_ended(running_at(frame), earned, log);
    score.frame_ended(playing_at(frame + 1, 0, 0), earned, log);
    score.frame_ended(playing_at(frame + 2, points, points), earned, log);
}

TEST(HighScore, IsRestoredWithItsTilesEachTimeTheProgramHasStarted) {
    HighScore score(10'340);
    for (const u64 start : {297, 900}) {
        score.frame_ended(self_test_at(start - 1));
        EXPECT_THAT(score.pokes_due(self_test_at(start - 1)), IsEmpty());
        score.frame_ended(running_at(start));
        EXPECT_THAT(score.pokes_due(running_at(start)),
                    ElementsAre(Poke{0x4e88, 0x40}, Poke{0x4e89, 0x03}, Poke{0x4e8a, 0x01}, Poke{0x43ed, 0},
                                Poke{0x43ee, 4}, Poke{0x43ef, 3}, Poke{0x43f0, 0}, Poke{0x43f1, 1},
                                Poke{0x43f2, 0x40}));
        score.frame_ended(running_at(start + 1));
        EXPECT_THAT(score.pokes_due(running_at(start + 1)), IsEmpty());
    }
}

TEST(HighScore, TheRamTestIsNeitherDisturbedNorTakenForAScore) {
    HighScore score(500);
    // As the original leaves them in frames 44 and 49. It has wiped the heading by the end of frame 0.
    for (const u32 pattern : {0x090603, 0x070401}) {
        board::State testing = running_at(50, pattern);
        testing.ram[0x3d4] = testing.ram[0x3d3] = 0x40;
        score.frame_ended(testing);
        EXPECT_THAT(score.pokes_due(testing), IsEmpty());
    }
    score.frame_ended(running_at(51, 0xffffff));
    EXPECT_EQ(score.best(), 500);
}

TEST(HighScore, NeverFallsAndLeavesALoadedStateAlone) {
    HighScore score;
    play_game(score, 1000, 0x2500);
    score.jumped_to(running_at(700, 0x100));
    EXPECT_THAT(score.pokes_due(running_at(700, 0x100)), IsEmpty());
    score.frame_ended(running_at(701, 0x110));
    EXPECT_THAT(score.pokes_due(running_at(701, 0x110)), IsEmpty());
    EXPECT_EQ(score.best(), 2500);
}

TEST(HighScore, IsRestoredAgainAfterARewindToTheVeryFrame) {
    HighScore score(70);
    score.frame_ended(running_at(297));
    score.frame_ended(running_at(298, 0x70));
    score.jumped_to(running_at(297));
    EXPECT_THAT(score.pokes_due(running_at(297)), SizeIs(9));
}

TEST(HighScore, AGameThatARecordingBeganCountsOnlyFromBeforeItsPoints) {
    HighScore score(100);
    play_game(score, 1000, 0x9000, {}, false);
    score.frame_ended(playing_at(1003, 0x9010, 0x9010));
    EXPECT_EQ(score.best(), 100);
    EXPECT_TRUE(score.passed_over());
    score.jumped_to(playing_at(1001, 0, 0));
    score.frame_ended(playing_at(1002, 0x200, 0x200));
    EXPECT_EQ(score.best(), 200);
}

TEST(HighScore, AfterAStateOnlyTheNextGamesOwnPointsCount) {
    HighScore score;
    score.start_at(playing_at(1000, 0x9000, 0x9000), false);
    score.frame_ended(playing_at(1001, 0x9010, 0x9010));
    score.frame_ended(running_at(1002, 0x9010));
    score.frame_ended(playing_at(1003, 0x9010, 0x9010));
    score.frame_ended(playing_at(1004, 0, 0x9010));
    EXPECT_EQ(score.best(), 0);
    score.frame_ended(playing_at(1005, 0x70, 0x9010));
    EXPECT_EQ(score.best(), 70);
}

TEST(HighScore, APokeOrADebuggersChangeStopsTheCountingUntilTheProgramRestarts) {
    const std::vector<replay::Input> lives{{1001, Poke{0x4e14, 9}}}, record{{1001, Poke{0x4e8a, 0x99}}};
    const std::vector<replay::Edit> registers{{{1001, true, 5}, replay::SetRegisters{}}};
    for (const RunLog log : {RunLog{lives}, RunLog{record}, RunLog{{}, registers}}) {
        HighScore score;
        play_game(score, 1000, 0x500, log);
        play_game(score, 2000, 0x600, log);
        EXPECT_EQ(score.best(), 0);
        score.frame_ended(self_test_at(2500), true, log);
        play_game(score, 3000, 0x70, log);
        EXPECT_EQ(score.best(), 70);
    }
}

TEST(ScoreFile, Version1Opens) {
    const test::ScratchFolder folder;
    const std::string sample = test::contents_of(test::source_path("tests/cabinet/data/score-1.score"));
    EXPECT_EQ(read_score_file(folder.write("a.score", sample)), 12'340);
    EXPECT_EQ(read_score_file(folder / "none.score"), 0);
}

TEST(ScoreFile, EachDamagedOneIsSetAsideWhole) {
    const test::ScratchFolder folder;
    std::string altered = format_score_file(12'340);
    altered[altered.find("123")] = '9';
    const std::vector<std::array<std::string, 2>> cases{
        {altered, "a.score.damaged"}, {"", "a.score.damaged2"}, {std::string(5000, 'x'), "a.score.damaged3"}};
    for (const auto& [text, aside] : cases) {
        const Path path = folder.write("a.score", text);
        EXPECT_THAT(test::refusal_of([&] { read_score_file(path); }), HasSubstr(aside));
        EXPECT_EQ(test::contents_of(folder / aside), text);
        EXPECT_FALSE(exists(path));
    }
}

TEST(ScoreFile, ANewScoreTakesThePlaceOfADamagedOne) {
    const test::ScratchFolder folder;
    const Path path = folder.write("a.score", "rubbish");
    EXPECT_THAT(test::refusal_of([&] { raise_score_file(path, 70, OutputFile::Sync::No); }),
                HasSubstr("a.score.damaged"));
    EXPECT_EQ(read_score_file(path), 70);
}

}  // namespace
}  // namespace waka::cabinet
