#include "cabinet/controls/bindings.hpp"

#include <gtest/gtest.h>

#include "cabinet/home.hpp"

namespace waka::cabinet {
namespace {

using test::control;

TEST(Bindings, TheKeysThatMamePlayersKnowDoTheSame) {
    const std::vector<std::pair<const char*, Action>> keys{
        {"left", Action::Left},
        {"5", Action::Coin1},
        {"6", Action::Coin2},
        {"1", Action::Start1},
        {"2", Action::Start2},
        {"9", Action::Credit},
        {"r", Action::Up2},
        {"d", Action::Left2},
        {"f", Action::Down2},
        {"g", Action::Right2},
        {"f1", Action::RackTest},
        {"f2", Action::Service},
        {"p", Action::Pause},
        {"shift+p", Action::FrameAdvance},
        {"f3", Action::Reset},
        {"f7", Action::LoadState},
        {"shift+f7", Action::SaveState},
        {"f12", Action::Screenshot},
        {"tab", Action::Menu},
        {"page-down", Action::FastForward},
        {"backquote", Action::Debugger},
        {"alt+enter", Action::FullScreen},
        {"escape", Action::Quit},
    };
    for (const auto& [name, action] : keys) EXPECT_EQ(Bindings().action_for(control(name)), action) << name;
}

TEST(Bindings, AnEncodersButtonsFireNothingAndDoNotBlockTheStick) {
    for (const char* name : {"left-ctrl", "left-alt", "space", "left-shift", "right-ctrl", "enter"}) {
        EXPECT_EQ(Bindings().action_for(control(name)), std::nullopt) << name;
    }
    for (const char* name : {"z", "x"})
        EXPECT_NE(info_of(*Bindings().action_for(control(name))).button & board::button::kNotOnPacMan, 0U)
            << name;
    EXPECT_EQ(Bindings().action_for(control("ctrl+shift+up")), Action::Up);
}

TEST(Bindings, RebindingReplacesOneKindAndTakesTheControlFromItsOldAction) {
    Bindings bindings;
    EXPECT_EQ(bindings.replace(Action::Up, control("p")), Action::Pause);
    EXPECT_EQ(bindings.action_for(control("p")), Action::Up);
    EXPECT_EQ(bindings.action_for(control("up")), std::nullopt);
    EXPECT_EQ(bindings.action_for(control("pad1:dpad-up")), Action::Up);
    EXPECT_EQ(bindings.action_for(control("pad2:x")), Action::Pause);
}

TEST(HeldActions, AButtonStaysDownUntilItsLastControlIsReleased) {
    HeldActions held;
    held.press(control("shift+up"), Action::Up);
    held.press(control("pad1:dpad-up"), Action::Up);
    held.release(control("up"));
    held.release(control("pad2:dpad-up"));
    EXPECT_EQ(held.buttons(), board::button::kUp);
    held.release(control("pad1:dpad-up"));
    EXPECT_EQ(held.buttons(), 0);
}

TEST(Control, EveryOneHasANameThatReadsBack) {
    for (u16 code = 1; code < 512; ++code) {
        const Control key{Control::Device::Keyboard, code, static_cast<u8>(code % 8)};
        EXPECT_EQ(parse_control(name_of(key)), key) << name_of(key);
    }
    for (u16 code = 0; code < static_cast<u16>(PadInput::FirstNumbered) + kNumberedButtons; ++code) {
        const Control input{Control::Device::Pad2, code};
        EXPECT_EQ(parse_control(name_of(input)), input) << name_of(input);
    }
    EXPECT_EQ(label_of(control("SHIFT+page-down")), "Shift+Page Down");
    for (const char* name : {"", "shift+", "pad3:a", "pad1:shift+a", "pad:button33", "key0", "key512"}) {
        EXPECT_EQ(parse_control(name), std::nullopt) << name;
    }
}

}  // namespace
}  // namespace waka::cabinet
