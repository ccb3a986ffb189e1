#include <gmock/gmock.h>

#include <random>

#include "cabinet/home.hpp"
#include "host/output_guard.hpp"
#include "media/png.hpp"
#include "replay/state_file.hpp"

namespace waka::cabinet {
namespace {

using test::control;
using test::Home;
using test::notices_of;
using testing::HasSubstr;

constexpr int kBootFrames = 400;

void run_ticks(Cabinet& cabinet, int ticks) {
    for (int i = 0; i < ticks; ++i) cabinet.tick();
}

void hold_for(Cabinet& cabinet, std::string_view key, int ticks) {
    cabinet.press(control(key));
    run_ticks(cabinet, ticks);
    cabinet.release(control(key));
}

void tap_key(Cabinet& cabinet, std::string_view key) { hold_for(cabinet, key, 0); }

/// Boots, starts a game and eats the first dots.
void score_some_points(Cabinet& cabinet) {
    run_ticks(cabinet, kBootFrames);
    tap_key(cabinet, "5");
    run_ticks(cabinet, 50);
    tap_key(cabinet, "1");
    hold_for(cabinet, "left", 450);
}

/// Where a recording ends when it is run with no flags and no cabinet.
board::State end_of_recording(const Path& path) {
    const replay::Launch launched = replay::launch({.input = path});
    replay::Timeline timeline = launched.timeline(replay::Timeline::Snapshots::Off);
    for (u64 i = 0; i < launched.script.frames.value(); ++i) timeline.run_frame();
    return timeline.state();
}

int score_in_ram(Cabinet& cabinet) { return high_score_in(cabinet.game().state()); }

int stored_score(const Home& home) { return read_score_file(home.storage.score_file(roms::load({}))); }

void give_high_score(const Home& home, int score) {
    home.folder.write(home.storage.score_file(roms::load({})), format_score_file(score));
}

TEST(Cabinet, PausesAdvancesByOneFrameAndRunsFast) {
    const Home home;
    Cabinet cabinet = home.start();
    const auto frame = [&] { return cabinet.game().state().frame; };
    hold_for(cabinet, "page-down", 10);
    EXPECT_EQ(frame(), 40);
    hold_for(cabinet, "p", 100);
    EXPECT_EQ(frame(), 40);
    hold_for(cabinet, "shift+p", 5);
    EXPECT_EQ(frame(), 41);
    hold_for(cabinet, "backspace", 3);
    EXPECT_EQ(frame(), 38);
    hold_for(cabinet, "p", 2);
    EXPECT_EQ(frame(), 40);
    hold_for(cabinet, "backspace", 100);
    EXPECT_EQ(frame(), 0);
}

TEST(Cabinet, StopsAtExactlyTheFramesAskedFor) {
    const Home home;
    Cabinet cabinet = home.start({.frames = 10});
    hold_for(cabinet, "page-down", 5);
    EXPECT_TRUE(cabinet.wants_to_quit());
    EXPECT_EQ(cabinet.game().state().frame, 10);
}

TEST(Cabinet, ARecordingReplaysAcrossRewindsResetsLoadsAndARestoredHighScore) {
    constexpr std::array kKeys{"left", "right", "up", "down", "5",  "1",        "backspace", "backspace",
                               "f3",   "f1",    "f7", "p",    "f8", "shift+f7", "page-down", "shift+p"};
    for (unsigned seed = 1; seed <= 4; ++seed) {
        SCOPED_TRACE(seed);
        const Home home;
        give_high_score(home, 4560);
        Cabinet cabinet = home.start({.record = home.folder / "game.input"});
        std::mt19937 random(seed);
        run_ticks(cabinet, kBootFrames);
        for (int i = 0; i < 60; ++i) {
            hold_for(cabinet, kKeys[random() % kKeys.size()], static_cast<int>(random() % 30));
            if (i % 20 == 0) cabinet.set_switches(static_cast<u8>(random()));
        }
        cabinet.finish();
        EXPECT_TRUE(end_of_recording(home.folder / "game.input") == cabinet.game().state());
    }
}

TEST(Cabinet, TheHighScoreSurvivesQuittingResettingAndRewinding) {
    const Home home;
    Cabinet first = home.start();
    score_some_points(first);
    const int score = score_in_ram(first);
    ASSERT_GT(score, 0);
    hold_for(first, "backspace", 300);
    first.finish();

    Cabinet second = home.start();
    run_ticks(second, kBootFrames);
    EXPECT_EQ(score_in_ram(second), score);
    tap_key(second, "f3");
    run_ticks(second, kBootFrames);
    EXPECT_EQ(score_in_ram(second), score);
    hold_for(second, "backspace", 400);
    ASSERT_EQ(second.game().state().frame, 0);
    run_ticks(second, kBootFrames);
    EXPECT_EQ(score_in_ram(second), score);
}

TEST(Cabinet, AStatesGameCountsOnlyForThePlayerWhoSavedIt) {
    const Home own, other;
    Cabinet first = own.start({.save_state = own.folder / "s"});
    score_some_points(first);
    first.finish();
    for (const Home* home : {&own, &other}) {
        Cabinet cabinet = home->start({.launch = {.state = own.folder / "s"}});
        for (const char* key : {"up", "right", "down", "left"}) hold_for(cabinet, key, 40);
        cabinet.finish();
        ASSERT_GT(score_in_ram(cabinet), score_in_ram(first));
        EXPECT_EQ(stored_score(*home), home == &own ? score_in_ram(cabinet) : 0);
    }
}

TEST(Cabinet, APokedGameDoesNotCountEvenAfterASaveOrAQuit) {
    const Home home;
    Cabinet first = home.start();
    score_some_points(first);
    const int earned = score_in_ram(first);
    first.game().act(replay::Poke{0x4e82, 0x50});
    hold_for(first, "up", 2);
    tap_key(first, "shift+f7");
    first.finish();
    for (const char* way_back : {"f5", "f7"}) {
        Cabinet cabinet = home.start();
        tap_key(cabinet, way_back);
        if (cabinet.is_on(Action::Pause)) tap_key(cabinet, "p");
        for (const char* key : {"up", "right", "down", "left"}) hold_for(cabinet, key, 40);
        cabinet.finish();
        EXPECT_GT(score_in_ram(cabinet), 500'000);
        EXPECT_THAT(notices_of(cabinet), HasSubstr("will not be kept"));
        EXPECT_EQ(stored_score(home), earned);
    }
}

TEST(Cabinet, SlowMotionRunsItsShareOfTheFramesInSilence) {
    const Home home;
    Cabinet cabinet = home.start();
    for (const auto& [asked, frames] : {std::pair(0, 10), {25, 25}, {70, 70}, {300, 100}}) {
        const u64 before = cabinet.game().state().frame;
        cabinet.set_speed(asked);
        for (int i = 0; i < 100; ++i) EXPECT_TRUE(cabinet.tick());
        EXPECT_EQ(cabinet.game().state().frame - before, frames);
    }
}

TEST(Cabinet, AGameWithSlowMotionDoesNotCountUnlessThatIsRewound) {
    for (const bool rewound : {false, true}) {
        const Home home;
        Cabinet cabinet = home.start();
        score_some_points(cabinet);
        const int earned = score_in_ram(cabinet);
        cabinet.set_speed(50);
        run_ticks(cabinet, 2);
        cabinet.set_speed(100);
        if (rewound) hold_for(cabinet, "backspace", 1);
        for (const char* key : {"up", "right", "down", "left"}) hold_for(cabinet, key, 40);
        cabinet.finish();
        ASSERT_GT(score_in_ram(cabinet), earned);
        EXPECT_EQ(stored_score(home), rewound ? score_in_ram(cabinet) : earned);
    }
}

TEST(Cabinet, AGameThatIsSavedAtOnceCanBeGoneOnWithInSlices) {
    const Home home;
    Cabinet first = home.start();
    score_some_points(first);
    first.save_now();
    ASSERT_EQ(first.game().state().frame, 900);

    Cabinet second = home.start();
    EXPECT_DOUBLE_EQ(second.prepare_to_go_on(450), 0.5);
    EXPECT_EQ(second.game().state().frame, 0);
    EXPECT_DOUBLE_EQ(second.prepare_to_go_on(1000), 1);
    second.go_on();
    EXPECT_EQ(second.game().state(), first.game().state());
}

TEST(Cabinet, TheHighScoreCanBeResetAndIsThenPlayedForAfresh) {
    const Home home;
    give_high_score(home, 99'990);
    Cabinet cabinet = home.start();
    run_ticks(cabinet, kBootFrames);
    cabinet.reset_high_score();
    run_ticks(cabinet, 1);
    EXPECT_EQ(score_in_ram(cabinet), 0);
    EXPECT_EQ(stored_score(home), 0);
    score_some_points(cabinet);
    cabinet.finish();
    EXPECT_GT(stored_score(home), 0);
    EXPECT_EQ(stored_score(home), score_in_ram(cabinet));
}

TEST(Cabinet, TheNextStartOffersAGameThatWasLeftUntilItIsOver) {
    const Home home;
    give_high_score(home, 10);
    Cabinet first = home.start();
    EXPECT_EQ(first.offer(), "");
    score_some_points(first);
    first.finish();

    Cabinet passer_by = home.start();
    hold_for(passer_by, "5", kBootFrames);
    passer_by.finish();

    Cabinet second = home.start({.record = home.folder / "whole.input"});
    EXPECT_THAT(second.offer(), HasSubstr("F5: go on"));
    hold_for(second, "f5", 5);
    EXPECT_TRUE(second.game().state() == first.game().state());
    tap_key(second, "p");
    for (const char* key : {"up", "right", "down", "left"}) hold_for(second, key, 40);
    for (int i = 0; i < 20'000 && is_in_game(second.game().state()); ++i) second.tick();
    second.finish();
    EXPECT_GT(stored_score(home), score_in_ram(first));
    EXPECT_EQ(replay::read_script(home.folder / "whole.input").state, "");
    EXPECT_TRUE(end_of_recording(home.folder / "whole.input") == second.game().state());
    EXPECT_FALSE(home.start().can_go_on());
}

TEST(Cabinet, AGameThatCannotBeRecordedIsKeptAsAState) {
    const Home home;
    Cabinet first = home.start();
    score_some_points(first);
    first.game().timeline().edit(replay::SetRegisters{first.game().state().cpu});
    first.finish();
    Cabinet second = home.start();
    second.go_on();
    EXPECT_TRUE(second.game().state() == first.game().state());
}

TEST(Cabinet, ALoadCanBeUndoneHoweverOftenItWasPressed) {
    const Home home;
    Cabinet cabinet = home.start();
    hold_for(cabinet, "shift+f7", 1);
    score_some_points(cabinet);
    const board::State before = cabinet.game().state();
    hold_for(cabinet, "f7", 30);
    const board::State after = cabinet.game().state();
    hold_for(cabinet, "shift+f5", 5);
    EXPECT_TRUE(cabinet.game().state() == before);
    hold_for(cabinet, "backspace", 5);
    EXPECT_EQ(cabinet.game().state().frame, before.frame - 5);
    tap_key(cabinet, "shift+f5");
    EXPECT_TRUE(cabinet.game().state() == after);

    tap_key(cabinet, "shift+f5");
    for (int i = 0; i < 20; ++i) hold_for(cabinet, "f7", 2);
    std::vector<u64> frames;
    while (frames.size() < kMostUndoneRuns) {
        tap_key(cabinet, "shift+f5");
        frames.push_back(cabinet.game().state().frame);
    }
    EXPECT_THAT(frames, testing::Contains(before.frame - 5));
}

TEST(Cabinet, QuittingAfterAMistakenLoadStillKeepsTheGame) {
    const Home home;
    Cabinet first = home.start();
    hold_for(first, "shift+f7", 1);
    score_some_points(first);
    const board::State before = first.game().state();
    hold_for(first, "f7", 400);
    first.finish();
    Cabinet second = home.start();
    second.go_on();
    EXPECT_TRUE(second.game().state() == before);
}

TEST(Cabinet, ALowerScoreDoesNotReplaceAnotherWindowsHigherOne) {
    const Home home;
    Cabinet cabinet = home.start();
    give_high_score(home, 99'990);
    score_some_points(cabinet);
    cabinet.finish();
    EXPECT_EQ(read_score_file(home.storage.score_file(cabinet.game().set())), 99'990);
}

TEST(Cabinet, ARecordingPlaysUntouchedByTheViewersScoreUntilTheyTakeOver) {
    const Home maker;
    Cabinet made = maker.start({.record = maker.folder / "game.input"});
    score_some_points(made);
    made.finish();

    const Home viewer;
    give_high_score(viewer, 10);
    Cabinet cabinet = viewer.start({.launch = {.input = maker.folder / "game.input"}});
    run_ticks(cabinet, 100);
    hold_for(cabinet, "backspace", 10);
    while (cabinet.game().replaying()) cabinet.tick();
    EXPECT_TRUE(cabinet.game().state() == made.game().state());
    EXPECT_EQ(cabinet.game().high_score(), 10);

    hold_for(cabinet, "backspace", 20);
    hold_for(cabinet, "right", 1);
    EXPECT_FALSE(cabinet.game().replaying());
    EXPECT_EQ(cabinet.game().state().buttons, board::button::kRight);
}

TEST(Cabinet, ASlotResumesInAnotherRunAndABadOneIsRefused) {
    const Home home;
    Cabinet first = home.start();
    run_ticks(first, kBootFrames);
    tap_key(first, "f8");
    tap_key(first, "shift+f7");

    Cabinet second = home.start();
    tap_key(second, "f7");
    EXPECT_THAT(notices_of(second), HasSubstr("Slot 1 is empty"));
    ASSERT_TRUE(second.load_slot(2));
    EXPECT_TRUE(second.game().state() == first.game().state());
    EXPECT_NE(second.slots()[1].picture, nullptr);

    const Path path = home.storage.slot_file(second.game().set(), 2);
    home.folder.write(path, test::contents_of(path).substr(0, 1000));
    run_ticks(second, 5);
    EXPECT_FALSE(second.load_slot(2));
    EXPECT_THAT(notices_of(second), HasSubstr(path.string()));
    EXPECT_EQ(second.game().state().frame, kBootFrames + 5);
    EXPECT_EQ(second.slots()[1].description, "Cannot be read");
}

TEST(Cabinet, LoadingAStateOfThisRunKeepsThePastBeforeIt) {
    const Home home;
    Cabinet cabinet = home.start();
    run_ticks(cabinet, 50);
    hold_for(cabinet, "shift+f7", 50);
    tap_key(cabinet, "f7");
    EXPECT_EQ(cabinet.game().state().frame, 50);
    hold_for(cabinet, "backspace", 10);
    tap_key(cabinet, "f7");
    EXPECT_EQ(cabinet.game().state().frame, 50);
    EXPECT_EQ(cabinet.game().timeline().origin().frame, 0);
}

TEST(Cabinet, LoadingAStateOfAnotherRunKeepsTheEarlierRecording) {
    const Home home;
    Cabinet cabinet = home.start({.record = home.folder / "game.input"});
    hold_for(cabinet, "left", 50);
    tap_key(cabinet, "shift+f7");
    hold_for(cabinet, "backspace", 10);
    hold_for(cabinet, "right", 60);
    const board::State earlier = cabinet.game().state();
    hold_for(cabinet, "f7", 20);
    cabinet.finish();
    EXPECT_TRUE(end_of_recording(home.folder / "game-0001.input") == earlier);
    EXPECT_TRUE(end_of_recording(home.folder / "game.input") == cabinet.game().state());
}

TEST(Cabinet, SavingAndLoadingMakesARunRecordableAfterADebuggersChange) {
    const Home home;
    Cabinet cabinet = home.start({.record = home.folder / "game.input"});
    run_ticks(cabinet, 10);
    cabinet.game().timeline().edit(replay::SetRegisters{});
    hold_for(cabinet, "shift+f7", 5);
    hold_for(cabinet, "f7", 5);
    cabinet.finish();
    EXPECT_TRUE(end_of_recording(home.folder / "game.input") == cabinet.game().state());
}

TEST(Cabinet, AStateThatCannotBeWrittenDoesNotCostTheRecording) {
    const Home home;
    make_folders(home.folder / "gone");
    Cabinet cabinet = home.start({.record = home.folder / "a.input", .save_state = home.folder / "gone/a"});
    run_ticks(cabinet, 10);
    std::filesystem::remove(home.folder / "gone");
    EXPECT_THAT(test::refusal_of([&] { cabinet.finish(); }), HasSubstr("gone/a"));
    EXPECT_TRUE(end_of_recording(home.folder / "a.input") == cabinet.game().state());
}

TEST(Cabinet, PlayingOnAfterARewindDropsWhatWasRewoundOver) {
    const Home home;
    Cabinet cabinet = home.start();
    run_ticks(cabinet, 20);
    cabinet.set_switches(0);
    hold_for(cabinet, "left", 10);
    hold_for(cabinet, "backspace", 10);
    run_ticks(cabinet, 15);
    EXPECT_EQ(cabinet.game().state().buttons, 0);
    EXPECT_EQ(cabinet.game().state().dsw, 0xc9);
}

TEST(Cabinet, FastBootReachesTheSameStateAtOnce) {
    const Home home;
    Cabinet fast = home.start();
    fast.settings().fast_boot = true;
    fast.tick();
    EXPECT_TRUE(keeps_high_score(fast.game().state()));
    Cabinet slow = home.start();
    while (!keeps_high_score(slow.game().state())) slow.tick();
    EXPECT_GT(slow.game().state().frame, 1);
    EXPECT_TRUE(fast.game().state() == slow.game().state());
}

TEST(Cabinet, RunAheadShowsALaterPictureAndChangesNothing) {
    const Home home;
    Cabinet plain = home.start(), ahead = home.start();
    ahead.settings().run_ahead = 2;
    for (Cabinet* cabinet : {&plain, &ahead}) score_some_points(*cabinet);
    run_ticks(plain, 8), run_ticks(ahead, 8);
    const media::Image early = media::to_image(ahead.view().picture);
    EXPECT_TRUE(ahead.game().state() == plain.game().state());
    EXPECT_FALSE(early == media::to_image(plain.view().picture));
    run_ticks(plain, 2);
    EXPECT_TRUE(early == media::to_image(plain.view().picture));
}

TEST(Cabinet, SwitchesAreRememberedAndShownButAFlagWins) {
    const Home home;
    Cabinet first = home.start();
    EXPECT_THAT(notices_of(first), Not(HasSubstr("DIP")));
    first.set_switches(0xcd);
    first.finish();
    Cabinet second = home.start();
    EXPECT_EQ(second.game().dsw(), 0xcd);
    EXPECT_THAT(notices_of(second), HasSubstr("lives=5"));
    EXPECT_EQ(home.start({.launch = {.dsw = 0xc1}}).game().dsw(), 0xc1);
}

TEST(Cabinet, CocktailClosesItsSwitchAndThePictureCanStayUpright) {
    const Home home;
    Cabinet cabinet = home.start();
    cabinet.settings().cocktail = true;
    hold_for(cabinet, "r", 1);
    EXPECT_EQ(cabinet.game().state().buttons, board::button::kCocktail | board::button::kUp2);
    cabinet.game().timeline().edit(replay::Poke{0x5003, 1});
    EXPECT_EQ(cabinet.view().shape.rotation, 0);
    cabinet.settings().keep_upright = true;
    EXPECT_EQ(cabinet.view().shape.rotation, 180);
}

TEST(Cabinet, KeysWriteScreenshotsAndRecordingsUnderNewNames) {
    const Home home;
    Cabinet cabinet = home.start();
    run_ticks(cabinet, kBootFrames);
    for (const char* key : {"f12", "f4", "f12", "f9"}) tap_key(cabinet, key);
    EXPECT_TRUE(media::read_png(home.folder / "data/screenshots/builtin-0001.png") ==
                media::to_image(cabinet.view().picture));
    EXPECT_EQ(media::read_png(home.folder / "data/screenshots/builtin-0002.png").width, 672);
    EXPECT_TRUE(end_of_recording(home.folder / "data/recordings/builtin-0001.input") ==
                cabinet.game().state());
}

TEST(Cabinet, SoundIsSplicedAfterEachJumpAndOnlyThen) {
    const Home home;
    Cabinet cabinet = home.start();
    const auto breaks_after = [&](const char* key) {
        hold_for(cabinet, key, 1);
        cabinet.tick();
        return cabinet.game().take_sound_break();
    };
    run_ticks(cabinet, 20);
    cabinet.game().take_sound_break();
    cabinet.tick();
    EXPECT_FALSE(cabinet.game().take_sound_break());
    EXPECT_TRUE(breaks_after("backspace"));
    EXPECT_TRUE(breaks_after("page-down"));
}

TEST(Cabinet, ARefusedFileOrAMissingHomeIsOnlyANotice) {
    const test::ScratchFolder folder;
    Cabinet cabinet(replay::launch({}), {}, {std::nullopt, std::nullopt});
    run_ticks(cabinet, 10);
    for (const char* name : {"junk.zip", "junk.state", "junk.input"}) {
        EXPECT_FALSE(cabinet.open_file(folder.write(name, "junk")));
        EXPECT_THAT(notices_of(cabinet), HasSubstr(name));
    }
    for (const char* key : {"shift+f7", "f7", "f9", "f12", "minus"}) tap_key(cabinet, key);
    cabinet.finish();
    EXPECT_THAT(notices_of(cabinet), HasSubstr("HOME: is not set"));
    EXPECT_EQ(cabinet.game().state().frame, 10);
}

TEST(Cabinet, NoOutputReplacesADumpOrTheOtherOutput) {
    const Home home;
    const Path dump = home.folder.write("pacman.zip", "PK\3\4"), both = home.folder / "both";
    const OutputGuard guard;
    const auto refusal = [&](const PlayOptions& options) {
        return test::refusal_of([&] { (void)home.start(options); });
    };
    EXPECT_THAT(refusal({.record = dump}), HasSubstr("is an archive"));
    EXPECT_THAT(refusal({.save_state = dump}), HasSubstr("is an archive"));
    EXPECT_THAT(refusal({.record = both, .save_state = both}), HasSubstr("another output"));
}

TEST(Cabinet, RecordingOverTheRecordingThatPlaysKeepsTheOldOne) {
    const Home home;
    const std::string old = "#: frames 900\n800 coin1\n#: end\n";
    const Path path = home.folder.write("r.input", old);
    const OutputGuard guard;
    Cabinet cabinet = home.start({.launch = {.input = path}, .record = path});
    run_ticks(cabinet, 10);
    cabinet.finish();
    EXPECT_EQ(test::contents_of(home.folder / "r-0001.input"), old);
    EXPECT_EQ(end_of_recording(path).frame, 10);
}

TEST(Cabinet, AnOutputThatCannotBeWrittenIsRefusedBeforePlay) {
    const Home home;
    EXPECT_THAT(test::refusal_of([&] { (void)home.start({.record = home.folder / "no/such.input"}); }),
                HasSubstr("cannot be written"));
}

}  // namespace
}  // namespace waka::cabinet
