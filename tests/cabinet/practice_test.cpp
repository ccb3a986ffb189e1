#include <gmock/gmock.h>

#include "cabinet/clip.hpp"
#include "cabinet/home.hpp"
#include "cabinet/practice/level_names.hpp"
#include "cabinet/wording.hpp"
#include "replay/recording.hpp"

namespace waka::cabinet {
namespace {

using test::control;
using testing::HasSubstr;

class Practice : public testing::Test {
protected:
    Practice() { cabinet.game().timeline().machine().set_outputs({}); }

    void wait(int ticks) {
        for (int i = 0; i < ticks; ++i) cabinet.tick();
    }

    void hold(std::string_view key, int ticks) {
        cabinet.press(control(key));
        wait(ticks);
        cabinet.release(control(key));
    }

    void wait_for_maze() {
        for (int i = 0; i < 1000 && peek(0x4e04) != 3; ++i) cabinet.tick();
    }

    void start_real_game() {
        wait(400);
        hold("5", 50);
        hold("1", 50);
        wait_for_maze();
    }

    /// Turns back after `first` frames of the maze, and again after `second` more.
    void zigzag(int first, int second) {
        wait_for_maze();
        hold("left", first);
        hold("right", second);
        hold("left", 10);
    }

    /// Plays the moves that clear level 1. Gives the frames in the maze, and what the coach says at its end.
    std::pair<u64, std::string> clear_a_level(bool slowed = false) {
        const replay::Script moves = replay::read_script(test::source_path("tests/builtin/clear.input"));
        auto next = moves.inputs.begin();
        board::Buttons buttons = 0;
        for (u64 frames = 0; cabinet.game().state().frame < 9000;) {
            for (; next != moves.inputs.end() && next->frame <= cabinet.game().state().frame; ++next)
                buttons = std::get<replay::Hold>(next->change).buttons;
            cabinet.game().advance(buttons, slowed && frames == 100);
            frames += peek(0x4e00) == 3 && peek(0x4e04) == 3 ? 1 : 0;
            if (const auto news = cabinet.coach().follow(cabinet.game(), cabinet.notices()))
                return {frames, *news};
        }
        return {};
    }

    u8 peek(u16 address) { return cabinet.game().timeline().machine().peek(address); }
    int points() { return ghosts::score(cabinet.game().state().dump_ram()); }

    Path record() {
        replay::write_recording(home.folder / "run.input", cabinet.game().timeline(), cabinet.game().set());
        return home.folder / "run.input";
    }

    test::Home home;
    Cabinet cabinet = home.start();
    const Path bests = home.storage.bests_file(cabinet.game().set());
};

TEST_F(Practice, RestartsTheLevelReplaysExactlyAndSetsNoHighScore) {
    ASSERT_TRUE(cabinet.start_practice({.level = 21, .players = 2, .dsw = 0x89}));
    const board::State start = cabinet.game().state();
    zigzag(40, 20);
    ASSERT_GT(points(), 0);
    hold("t", 0);
    EXPECT_EQ(cabinet.game().state(), start);
    cabinet.set_speed(50);
    zigzag(90, 30);
    EXPECT_EQ(peek(0x4e13), 20);
    EXPECT_EQ(peek(0x4e70), 1);
    EXPECT_EQ(cabinet.status(), "Practice · Slow motion 50%");

    const replay::Launch launched = replay::launch({.input = record()});
    replay::Timeline again = launched.timeline(replay::Timeline::Snapshots::Off);
    again.seek(replay::Moment::before_frame(*launched.script.frames));
    EXPECT_EQ(again.state(), cabinet.game().state());
    EXPECT_EQ(again.state().dsw, 0x89);
    cabinet.finish();
    EXPECT_FALSE(exists(home.storage.score_file(cabinet.game().set())));
}

TEST_F(Practice, ARestartMakesARealGamePracticeAndEndingThatGivesItBack) {
    start_real_game();
    hold("left", 40);
    const board::State left = cabinet.game().state();
    const int earned = points();
    EXPECT_EQ(cabinet.status(), "");
    hold("t", 0);
    EXPECT_EQ(points(), 0);
    EXPECT_EQ(cabinet.status(), "Practice");
    zigzag(60, 150);
    ASSERT_GT(points(), earned);
    EXPECT_EQ(cabinet.game().high_score(), earned);

    ASSERT_TRUE(cabinet.start_practice({.level = 5}));
    cabinet.end_practice();
    EXPECT_EQ(cabinet.game().state(), left);
    EXPECT_TRUE(cabinet.game().counts());
}

TEST_F(Practice, TheLevelFlagIsPracticeEvenAfterARewindToPowerOn) {
    Cabinet flagged = home.start({.launch = {.level = 3}});
    flagged.tick();
    flagged.game().rewind(5);
    flagged.tick();
    EXPECT_EQ(flagged.status(), "Practice");
    EXPECT_FALSE(flagged.game().counts());
    flagged.end_practice();
    EXPECT_TRUE(flagged.game().counts());
}

TEST_F(Practice, SaysAtWhichTurnAndByHowManyFramesThePatternWasLeft) {
    ASSERT_TRUE(cabinet.start_practice({.level = 5}));
    zigzag(20, 24);
    ASSERT_TRUE(cabinet.play_against(record()));
    EXPECT_EQ(peek(0x4e13), 4);
    zigzag(20, 24);
    EXPECT_EQ(cabinet.readout().pattern, "On the pattern: 2 of 2 turns");
    EXPECT_EQ(cabinet.readout().stick, board::button::kLeft);

    hold("t", 0);
    zigzag(20, 27);
    EXPECT_EQ(cabinet.readout().pattern, "Left the pattern at turn 2 (left): 3 frames late");
    hold("backspace", 10);
    EXPECT_EQ(cabinet.readout().pattern, "On the pattern: 1 of 2 turns");
    hold("t", 0);
    zigzag(18, 24);
    EXPECT_EQ(cabinet.readout().pattern, "Left the pattern at turn 1 (right): 2 frames early");
    hold("t", 0);
    wait_for_maze();
    hold("left", 60);
    EXPECT_EQ(cabinet.readout().pattern, "Left the pattern at turn 1 (right): you missed it");
}

TEST_F(Practice, TheShadowIsDrawnWhereTheRecordingsPacmanWas) {
    ASSERT_TRUE(cabinet.start_practice({}));
    wait_for_maze();
    hold("right", 39);
    const int x = 240 - peek(0x4d09), y = peek(0x4d08) + 16;
    wait(20);
    ASSERT_TRUE(cabinet.play_against_this_run());
    wait_for_maze();
    hold("left", 40);

    const Cabinet::View view = cabinet.view();
    ASSERT_NE(view.overlay, nullptr);
    const std::vector<u32> plain = draw_frame(view.picture, nullptr, 1),
                           drawn = draw_frame(view.picture, view.overlay, 1);
    EXPECT_NE(drawn[(y + 3) * 224 + x - 3], plain[(y + 3) * 224 + x - 3]);
    EXPECT_EQ(drawn[(y + 3) * 224 + x - 12], plain[(y + 3) * 224 + x - 12]);
}

TEST_F(Practice, ARecordingWithNoLevelIsNoPatternAndTheGameGoesOn) {
    wait(50);
    EXPECT_FALSE(cabinet.play_against(record()));
    EXPECT_THAT(test::notices_of(cabinet), HasSubstr("starts no level"));
    EXPECT_EQ(cabinet.game().state().frame, 50);
}

TEST_F(Practice, ALevelsTimeAndScoreAreKeptAsTheBestUnlessItWasAided) {
    clear_a_level(true);
    EXPECT_FALSE(exists(bests));
    cabinet.game().rewind(9000);
    const auto [frames, news] = clear_a_level();
    const std::string result = exact_length_text(frames) + ", " + points_text(points()) + " points";
    EXPECT_EQ(news, "Level 1 cleared: " + result + ".");
    EXPECT_EQ(read_bests(bests), (LevelBests{{{1, 0x68}, {frames, points()}}}));

    Cabinet later = home.start();
    ASSERT_TRUE(later.start_practice({}));
    for (int i = 0; i < 100; ++i) later.tick();
    EXPECT_THAT(later.readout().times, testing::EndsWith("Best: " + result));
}

TEST_F(Practice, ARecordingSeeksBothWays) {
    start_real_game();
    const u64 half = cabinet.game().state().frame + 700;
    wait(700);
    const board::State middle = cabinet.game().state();
    cabinet.game().go_to(2 * half);
    ASSERT_TRUE(cabinet.open_file(record()));
    hold("p", 0);
    for (const double share : {0.5, 1.0, 0.5}) {
        cabinet.seek(share);
        wait(5);
        EXPECT_EQ(cabinet.readout().recording->share, share);
        EXPECT_EQ(cabinet.game().state() == middle, share == 0.5);
    }
    hold("left", 0);
    EXPECT_FALSE(cabinet.readout().recording);
}

TEST_F(Practice, ASlotShowsItsLevelScoreLivesAndAge) {
    ASSERT_TRUE(cabinet.start_practice({.level = 7}));
    zigzag(40, 5);
    cabinet.save_slot(1);
    const Path file = home.storage.slot_file(cabinet.game().set(), 1);
    last_write_time(file, last_write_time(file) - std::chrono::minutes(150));
    EXPECT_EQ(cabinet.slots()[0].description, "Level 7, " + std::to_string(10 * peek(0x4e0e)) + " points");
    EXPECT_EQ(cabinet.slots()[0].detail, "3 lives, 2 hours ago");
}

TEST(LevelBests, AVersion1FileOpensAndADamagedOneIsSetAside) {
    EXPECT_EQ(read_bests(test::source_path("tests/cabinet/data/bests-1.levels")),
              (LevelBests{{{1, 104}, {3012, 14800}}, {{21, 124}, {3400, 12600}}}));
    const test::ScratchFolder folder;
    const Path path = folder.write("a.levels", "waka-level-bests 1\n1 104 30");
    EXPECT_THAT(test::refusal_of([&] { read_bests(path); }), HasSubstr("set aside"));
    EXPECT_TRUE(exists(folder / "a.levels.damaged"));
}

TEST(Wording, IsThePlayers) {
    for (const auto& [level, name] : {std::pair(1, "Cherry"),
                                      {6, "2nd apple"},
                                      {13, "1st key"},
                                      {21, "9th key"},
                                      {23, "11th key"},
                                      {34, "22nd key"},
                                      {255, "243rd key"},
                                      {256, "Split screen"}})
        EXPECT_EQ(level_name(roms::Family::PacMan, level), name);
    EXPECT_EQ(level_name(roms::Family::MsPacMan, 4), "Pretzel");
    EXPECT_EQ(points_text(3'333'060), "3,333,060");
    EXPECT_EQ(exact_length_text(4000), "1:06.00");  // of 16.5 ms each
}

TEST(SlowSound, HoldsANoteAtItsPitchAcrossFrames) {
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        board::RomImage image = roms::load({}).image;
        for (int i = 0; i < 32; ++i) image.waves[i] = i < 16 ? 15 : 0;
        board::Machine machine(std::make_shared<const board::Roms>(image), timing);
        // Frequency 0x1000 is 375 Hz: 256 samples for each period.
        for (const board::Poke poke : {board::Poke{0x5001, 1}, {0x5053, 1}, {0x5055, 15}})
            machine.poke(poke.address, poke.data);
        SlowSound sound;
        std::vector<i16> heard;
        for (int frame = 0; frame < 4; ++frame) {
            sound.sustain(machine);
            heard.insert(heard.end(), sound.samples().begin(), sound.samples().end());
        }
        EXPECT_GT(std::abs(heard[320] - heard[448]), 1000);
        EXPECT_TRUE(std::equal(heard.begin() + 512, heard.end(), heard.begin() + 256));
    }
}

}  // namespace
}  // namespace waka::cabinet
