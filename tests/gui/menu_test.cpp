#include "frontends/gui/menu.hpp"

#include <gmock/gmock.h>

#include <random>

#include "base/text.hpp"
#include "cabinet/home.hpp"

namespace waka::gui {
namespace {

using cabinet::Action;
using test::control;

class MenuTest : public testing::Test {
protected:
    MenuTest() { menu.open(); }

    void type(std::string_view names) {
        for (const std::string_view name : split_words(names)) {
            menu.press(control(name));
            menu.release(control(name));
        }
    }

    void go_to(std::string_view label, std::string_view down = "down") {
        for (int i = 0; menu.page().rows[menu.place().row].label != label; ++i) {
            ASSERT_LT(i, 100) << "no row " << label;
            type(down);
        }
    }

    void choose(std::string_view label) {
        go_to(label);
        type("enter");
    }

    std::optional<Action> action_of(std::string_view name) {
        return cabinet.settings().bindings.action_for(control(name));
    }

    test::Home home;
    cabinet::Cabinet cabinet = home.start();
    Menu menu{cabinet};
};

TEST_F(MenuTest, APadAloneChangesASettingWhichIsSavedOnClosing) {
    go_to("Sound", "pad2:stick-down");
    type("pad2:a pad2:dpad-left pad2:dpad-left pad2:b pad2:b");
    EXPECT_FALSE(menu.is_open());
    EXPECT_EQ(cabinet::read_settings(home.storage.settings_file()).settings.volume, 70);
}

TEST_F(MenuTest, LookingAroundWritesNoFile) {
    type("down enter escape escape");
    EXPECT_FALSE(exists(home.storage.settings_file()));
}

TEST_F(MenuTest, AHeldDirectionRepeats) {
    choose("Sound");
    menu.press(control("left"));
    for (int i = 0; i < 200; ++i) menu.tick();
    EXPECT_EQ(cabinet.settings().volume, 0);
}

TEST_F(MenuTest, SwitchesGoByNameAndAreMarkedWhenOffTheirDefaults) {
    choose("DIP switches");
    go_to("Lives");
    type("right");
    const Row lives = menu.page().rows[menu.place().row];
    EXPECT_EQ(lives.value, "5");
    EXPECT_TRUE(lives.marked);
    cabinet.tick();
    EXPECT_EQ(cabinet.game().state().dsw, 0xcd);
}

TEST_F(MenuTest, RebindsKeysAndPads) {
    choose("Controls");
    type("enter pad1:a w");
    EXPECT_EQ(action_of("w"), Action::Up);
    type("right enter pad2:button7");
    EXPECT_EQ(action_of("pad2:button7"), Action::Up);
    type("delete left");
    EXPECT_EQ(action_of("pad2:button7"), std::nullopt);

    choose("Coin");
    type("left-ctrl");
    EXPECT_EQ(action_of("ctrl+left-ctrl"), Action::Coin1);

    choose("Save state");
    menu.press(control("alt+left-alt"));
    type("alt+i");
    EXPECT_EQ(action_of("alt+i"), Action::SaveState);
    EXPECT_EQ(action_of("i"), std::nullopt);

    type("enter escape");
    EXPECT_EQ(menu.prompt(), "");
    EXPECT_EQ(action_of("escape"), Action::Quit);
}

TEST_F(MenuTest, CannotBeLeftWithoutAKey) {
    choose("Controls");
    type("enter tab");
    go_to("Menu");
    type("delete");
    EXPECT_EQ(action_of("tab"), Action::Menu);
}

TEST_F(MenuTest, SavesAndLoadsSlotsWithThumbnails) {
    cabinet.tick();
    choose("States");
    type("down right enter");
    ASSERT_TRUE(menu.is_open());
    type("left enter");
    EXPECT_NE(menu.page().rows[1].picture, nullptr);
    cabinet.tick();
    type("right enter");
    EXPECT_FALSE(menu.is_open());
    EXPECT_EQ(cabinet.game().state().frame, 1);
}

TEST_F(MenuTest, TheFileBrowserAddsAGameWhichThenHasAPicture) {
    const Path first = home.make_dump("roms/first", 1), second = home.make_dump("roms/more/second", 2);
    ASSERT_TRUE(cabinet.open_file(first));
    for (const char* label : {"Games", "Add a game", "more", "Up one folder"}) choose(label);
    type("enter");  // it has stayed on the folder that it came from
    choose("second");
    choose("Play this folder");
    EXPECT_FALSE(menu.is_open());
    EXPECT_EQ(cabinet.listing().roms, second.string());

    menu.open();
    choose("Games");
    for (int i = 0; i < 3; ++i) menu.tick();
    ASSERT_EQ(menu.page().rows.size(), 4);
    EXPECT_NE(menu.page().rows[2].picture, nullptr);
    type("down delete");
    EXPECT_EQ(menu.page().rows.size(), 3);
}

TEST_F(MenuTest, StartsTwoPlayersOnAHardLevelAndFollowsItsRecording) {
    for (const char* label : {"Practice", "Start on a level", "Players", "Difficulty", "Level 21"})
        choose(label);
    for (int i = 0; i < 100; ++i) cabinet.tick();
    EXPECT_EQ(cabinet.game().timeline().machine().peek(0x4e13), 20);
    EXPECT_EQ(cabinet.game().timeline().machine().peek(0x4e70), 1);
    EXPECT_EQ(cabinet.game().dsw(), 0x89);
    EXPECT_THAT(cabinet.settings().switches, testing::IsEmpty());

    menu.open();
    for (const char* label : {"Recordings", "Save this run"}) choose(label);
    type("right enter");
    EXPECT_TRUE(cabinet.coach().pattern);
}

TEST_F(MenuTest, OffersNoLevelsForAProgramWithAnotherLayout) {
    ASSERT_TRUE(cabinet.open_file(test::source_path("tests/board/sets/busy-im2/roms")));
    choose("Practice");
    EXPECT_THAT(menu.page().rows, testing::ElementsAre(testing::Field(&Row::label, "Show the stick"),
                                                       testing::Field(&Row::label, "Speed")));
}

TEST_F(MenuTest, NoRunOfPressesLeavesSettingsThatDoNotReadBack) {
    constexpr std::array kNames{"up",    "down",   "down",   "left",      "right",
                                "enter", "escape", "delete", "page-down", "pad1:a"};
    std::mt19937 random(1);
    for (int i = 0; i < 1500; ++i) {
        if (!menu.is_open()) menu.open();
        if (menu.place().page == Menu::PageId::Browse) menu.back();  // it leads out of the scratch folder
        type(kNames[random() % kNames.size()]);
    }
    menu.close();
    const cabinet::ParsedSettings saved = cabinet::read_settings(home.storage.settings_file());
    EXPECT_THAT(saved.mistakes, testing::IsEmpty());
    EXPECT_NE(saved.settings, cabinet::Settings{});
    EXPECT_EQ(saved.settings, cabinet.settings());
}

}  // namespace
}  // namespace waka::gui
