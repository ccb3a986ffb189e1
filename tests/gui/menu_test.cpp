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
    type("alt+s");
    EXPECT_EQ(action_of("alt+s"), Action::SaveState);
    EXPECT_EQ(action_of("s"), std::nullopt);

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

TEST_F(MenuTest, NoRunOfPressesLeavesSettingsThatDoNotReadBack) {
    constexpr std::array kNames{"up",    "down",   "down",   "left",      "right",
                                "enter", "escape", "delete", "page-down", "pad1:a"};
    std::mt19937 random(1);
    for (int i = 0; i < 1500; ++i) {
        if (!menu.is_open()) menu.open();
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
