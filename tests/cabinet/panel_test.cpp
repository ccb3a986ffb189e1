#include "cabinet/controls/panel.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <numbers>
#include <random>

namespace waka::cabinet {
namespace {

using namespace board::button;

/// A letter for each of the next frames: the direction of stick 1, `c` for coin 1, or a dot.
std::string ports_over(Panel& panel, int frames) {
    std::string letters;
    for (int i = 0; i < frames; ++i) {
        switch (panel.next_frame()) {
            case 0: letters += '.'; break;
            case kUp: letters += 'u'; break;
            case kLeft: letters += 'l'; break;
            case kRight: letters += 'r'; break;
            case kCoin1: letters += 'c'; break;
            default: letters += '?';
        }
    }
    return letters;
}

void tap(Panel& panel, board::Buttons button, board::Buttons while_holding = 0) {
    panel.set_held(button | while_holding);
    panel.set_held(while_holding);
}

TEST(Panel, TheNewestDirectionWinsAndTheOlderOneReturns) {
    Panel panel;
    panel.set_held(kLeft);
    EXPECT_EQ(ports_over(panel, 1), "l");
    panel.set_held(kLeft | kUp);
    EXPECT_EQ(ports_over(panel, 6), "uuuuuu");
    panel.set_held(kLeft);
    EXPECT_EQ(ports_over(panel, 2), "ll");
    panel.set_held(0);
    EXPECT_EQ(ports_over(panel, 2), "..");
}

TEST(Panel, ATapBetweenTwoFramesLastsFour) {
    Panel panel;
    tap(panel, kUp);
    EXPECT_EQ(ports_over(panel, 6), "uuuu..");
    panel.set_held(kLeft);
    EXPECT_EQ(ports_over(panel, 1), "l");
    tap(panel, kUp, kLeft);
    EXPECT_EQ(ports_over(panel, 6), "uuuull");
}

TEST(Panel, AStretchedTapNeverDelaysTheNextTurn) {
    Panel panel;
    tap(panel, kUp);
    EXPECT_EQ(ports_over(panel, 1), "u");
    panel.set_held(kRight);
    EXPECT_EQ(ports_over(panel, 2), "rr");
}

TEST(Panel, EachOfSeveralQuickCoinsDropsByItself) {
    Panel panel;
    for (int coin = 0; coin < 3; ++coin) tap(panel, kCoin1);
    EXPECT_EQ(ports_over(panel, 24), "cccc...cccc...cccc......");
    panel.set_held(kCoin1);
    EXPECT_EQ(ports_over(panel, 8), "cccccccc");
}

TEST(Panel, NeitherStickEverShowsTwoDirectionsAndSwitchesPassThrough) {
    std::mt19937 random(1);
    Panel panel;
    for (int frame = 0; frame < 5000; ++frame) {
        const auto held = static_cast<board::Buttons>(random());
        panel.set_held(held);
        const board::Buttons ports = panel.next_frame();
        ASSERT_LE(std::popcount(ports & 0x000fU), 1);
        ASSERT_LE(std::popcount(ports & 0x0f00U), 1);
        ASSERT_EQ((ports ^ held) & (kRackTest | kService | kCocktail), 0);
    }
}

TEST(AnalogueStick, JitterAt45DegreesDoesNotFlap) {
    AnalogueStick stick;
    const auto towards = [&](double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        return stick.move(std::cos(angle), -std::sin(angle));
    };
    for (const int degrees : {0, 44, 46, 40, 52}) EXPECT_EQ(towards(degrees), kRight) << degrees;
    for (const int degrees : {60, 46, 44, 50, 38}) EXPECT_EQ(towards(degrees), kUp) << degrees;
    EXPECT_EQ(towards(30), kRight);
    EXPECT_EQ(towards(180), kLeft);
    EXPECT_EQ(towards(270), kDown);
}

TEST(AnalogueStick, DriftInsideTheDeadZoneIsIgnoredAndItsEdgeDoesNotFlap) {
    AnalogueStick stick;
    EXPECT_EQ(stick.move(0.29, 0), 0);
    EXPECT_EQ(stick.move(0.31, 0), kRight);
    EXPECT_EQ(stick.move(0.29, 0), kRight);
    EXPECT_EQ(stick.move(0.2, 0), 0);
    EXPECT_EQ(stick.move(0.45, 0, 0.5), 0);
}

TEST(Panel, OnlyAStickWithDiagonalsShowsTwoDirections) {
    for (const bool with_diagonals : {false, true}) {
        Panel panel;
        panel.set_held(kUp);
        for (int frame = 0; frame < Panel::kShortestPress; ++frame) panel.next_frame(with_diagonals);
        panel.set_held(kUp | kLeft);
        EXPECT_EQ(panel.next_frame(with_diagonals), with_diagonals ? kUp | kLeft : kLeft);
    }
}

TEST(Panel, ATapOnAnActionButtonBetweenFramesIsSeen) {
    Panel panel;
    panel.set_held(first_player(1));
    panel.set_held(0);
    EXPECT_EQ(panel.next_frame(), first_player(1));
    EXPECT_EQ(panel.next_frame(), 0U);
}

}  // namespace
}  // namespace waka::cabinet
