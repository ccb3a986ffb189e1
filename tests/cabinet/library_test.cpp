#include <gmock/gmock.h>

#include "cabinet/home.hpp"
#include "cabinet/library/folder_listing.hpp"

namespace waka::cabinet {
namespace {

using test::control;
using test::Home;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

std::string game_started_by(PlayOptions options, const Home& home) {
    replay::Launch launched = launch_for_play(options, home.storage);
    return Cabinet(std::move(launched), options, home.storage).listing().roms;
}

TEST(MyGames, ADumpThatWasOpenedIsListedAndStartsNextTime) {
    const Home home;
    EXPECT_EQ(game_started_by({}, home), "builtin");
    EXPECT_FALSE(exists(home.storage.my_games_file()));
    const std::string dump = home.make_dump("my ü dump", 1).string();
    game_started_by({.launch = {.roms = dump + "/../my ü dump"}}, home);
    EXPECT_EQ(game_started_by({}, home), dump);

    std::filesystem::rename(dump, home.folder / "away");
    EXPECT_EQ(game_started_by({}, home), "builtin");
    std::filesystem::rename(home.folder / "away", dump);
    EXPECT_EQ(game_started_by({}, home), dump);
    EXPECT_EQ(game_started_by({.frames = 1}, home), "builtin");

    Cabinet cabinet = home.start();
    const std::vector<ListedGame> games = cabinet.games();
    ASSERT_THAT(games, ElementsAre(Field(&ListedGame::roms, "builtin"), Field(&ListedGame::roms, dump)));
    EXPECT_NE(portrait_of(cabinet.request_for(games[1])), nullptr);
    cabinet.forget(games[1]);
    EXPECT_EQ(cabinet.games().size(), 1);
}

TEST(MyGames, AVersion1FileOpensAndADamagedOneIsSetAside) {
    EXPECT_THAT(read_my_games(test::source_path("tests/cabinet/data/my-games-1")),
                ElementsAre(ListedGame{"pacman", "Pac-Man (Midway)", "/home/me/my roms/pacman.zip"},
                            ListedGame{"builtin", "Tidepool", "builtin"},
                            ListedGame{"puckman", "Puck Man", "/media/stick", "puckman"}));
    const Home home;
    home.folder.write(home.storage.my_games_file(), "waka-games 2\n");
    Cabinet cabinet = home.start();
    EXPECT_THAT(test::notices_of(cabinet), HasSubstr("set aside as my-games.damaged"));
}

TEST(FolderListing, HasWhatCanBeOpenedAndASetsOwnRecordings) {
    const test::ScratchFolder folder;
    for (const char* name : {"B.ZIP", "a.7z", "notes.txt", ".hidden.zip", "sub/x"}) folder.write(name, "");
    EXPECT_THAT(list_folder(folder.path()).files, ElementsAre(folder / "a.7z", folder / "B.ZIP"));
    EXPECT_THAT(list_folder(folder.path()).folders, ElementsAre(folder / "sub"));
    EXPECT_THAT(list_folder(folder / "none").problem, HasSubstr("cannot be read"));

    folder.write("other.input", "#: set pacman\n");
    const Path mine = folder.write("mine.input", "#: frames 4000\n#: set builtin\n0 level 21\n#: end\n");
    last_write_time(mine, last_write_time(mine) - std::chrono::hours(30));
    folder.write("builtin-0001.input", "#: frames 4000\n");
    EXPECT_THAT(list_recordings(folder.path(), roms::load({})),
                ElementsAre(Field(&ListedRecording::description, "Cannot be read"),
                            Field(&ListedRecording::description, "1:06 from level 21, 1 day ago")));
}

class KioskTest : public testing::Test {
protected:
    void hold(std::initializer_list<const char*> keys, int ticks) {
        for (const char* key : keys) cabinet.press(control(key));
        for (int i = 0; i <= ticks; ++i) {
            if (i == ticks) cabinet.release_all();
            wants_menu |= cabinet.serve_kiosk();
            cabinet.tick();
        }
    }

    bool wants_menu = false;
    Home home;
    const std::string first = home.make_dump("roms/a", 1).string(),
                      second = home.make_dump("roms/b", 2).string();
    Cabinet cabinet = home.start({.launch = {.folders = {home.folder / "roms"}}, .kiosk = true});
};

TEST_F(KioskTest, OnlyHoldsOpenTheMenuOrQuit) {
    EXPECT_EQ(test::notices_of(cabinet), "");
    EXPECT_TRUE(cabinet.is_on(Action::FullScreen));
    for (const char* key : {"escape", "tab", "p", "backspace", "page-down", "f2", "f3", "f4", "t", "comma"})
        hold({key}, 9);
    EXPECT_EQ(cabinet.game().state().frame, 100);
    EXPECT_EQ(test::notices_of(cabinet) + cabinet.status(), "");
    hold({"5", "1"}, 170);
    hold({"5", "1"}, 170);
    EXPECT_FALSE(cabinet.wants_to_quit() || wants_menu);
    hold({"tab"}, 180);
    EXPECT_TRUE(wants_menu);
    hold({"pad1:back", "pad1:start"}, 180);
    EXPECT_TRUE(cabinet.wants_to_quit());
}

TEST_F(KioskTest, TheStickSwitchesGamesButNotOnceACoinIsIn) {
    hold({"right"}, 90);
    EXPECT_EQ(cabinet.listing().roms, first);
    hold({"right"}, 90);
    EXPECT_EQ(cabinet.listing().roms, second);
    hold({}, 400);
    hold({"5"}, 20);
    hold({"left"}, 100);
    EXPECT_EQ(cabinet.listing().roms, second);
    hold({"1", "left"}, 90);
    EXPECT_EQ(cabinet.listing().roms, first);
}

TEST_F(KioskTest, TheStickEndsAPauseThatTheMenuLeft) {
    cabinet.perform(Action::Pause);
    hold({"up"}, 5);
    EXPECT_FALSE(cabinet.is_on(Action::Pause));
}

TEST_F(KioskTest, AProgramWithItsOwnLayoutIsIdleUntilACoinIsIn) {
    const Path own = home.make_dump("own", 3);
    Bytes program{0x32, 0xc0, 0x50, 0x18, 0xfb};  // kicks the watchdog for ever
    program.resize(0x1000);
    home.folder.write("own/pacman.6e", program);
    ASSERT_TRUE(cabinet.load_game(own.string(), ""));
    hold({"left"}, 90);
    EXPECT_NE(cabinet.listing().roms, own.string());
    ASSERT_TRUE(cabinet.load_game(own.string(), ""));
    hold({"5"}, 20);
    hold({"left"}, 100);
    EXPECT_EQ(cabinet.listing().roms, own.string());
    EXPECT_THROW(replay::launch({.roms = own.string(), .level = 1}), UserError);
}

TEST_F(KioskTest, ARiseInTheHighScoreIsWrittenWithoutWaitingForTheNextSave) {
    const Path file = home.storage.score_file(cabinet.game().set());
    {
        Cabinet cut_off = home.start({.kiosk = true});
        cut_off.game().set_high_score(4560);
        cut_off.serve_kiosk();
    }
    EXPECT_EQ(read_score_file(file), 4560);
}

TEST(MyGames, TheLastGameIsNeitherTheProbeNorOneThatFailedToStart) {
    const Home home;
    const std::string dump = home.make_dump("dump", 1).string(), other = home.make_dump("other", 2).string();
    game_started_by({.launch = {.roms = dump}}, home);
    game_started_by({.launch = {.roms = "probe"}}, home);
    const Path no_level = home.folder.write("idle.input", "5 up\n");
    EXPECT_THROW(game_started_by({.launch = {.roms = other}, .against = no_level}, home), UserError);
    EXPECT_EQ(game_started_by({}, home), dump);

    const Path pattern =
        home.folder.write("p.input", "#: set builtin\n300 coin1\n310 -\n340 start1\n350 -\n900 left\n");
    EXPECT_EQ(game_started_by({.against = pattern}, home), "builtin");

    std::FILE* pipe = ::popen(("cat " + pattern.string()).c_str(), "r");
    EXPECT_EQ(game_started_by({.against = "/dev/fd/" + std::to_string(::fileno(pipe))}, home), "builtin");
    ::pclose(pipe);
}

TEST(Buttons, ThoseThatTheGameLacksDoNothing) {
    const Home home;
    Cabinet cabinet = home.start({.launch = {.input = home.folder.write("a.input", "900 up\n")}});
    cabinet.press(control("z"));
    EXPECT_TRUE(cabinet.game().replaying());
    cabinet.press(control("left"));
    EXPECT_FALSE(cabinet.game().replaying());
}

TEST(FullScreenFlag, IsNotKeptInTheSettings) {
    const Home home;
    Cabinet cabinet = home.start({.full_screen = true});
    EXPECT_TRUE(cabinet.is_on(Action::FullScreen));
    cabinet.perform(Action::VolumeDown);
    cabinet.finish();
    EXPECT_FALSE(read_settings(home.storage.settings_file()).settings.full_screen);
    cabinet.perform(Action::FullScreen);
    EXPECT_FALSE(cabinet.is_on(Action::FullScreen));
}

}  // namespace
}  // namespace waka::cabinet
