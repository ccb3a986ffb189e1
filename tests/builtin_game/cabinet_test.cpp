#include <gmock/gmock.h>

#include <algorithm>

#include "builtin_game/arcade.hpp"

namespace waka::test {
namespace {

using namespace board::button;
using board::Timing;
using testing::HasSubstr;
using testing::Not;

/// Stands a ghost on Pac-Man, and waits for the end of his death.
void lose_life(Arcade& arcade, board::Buttons held = 0) {
    arcade.run_until(0x4e04, 3, held);
    arcade.put_pacman(6, 32);
    arcade.put_ghost(0, 6, 32, 0);
    arcade.run_until(0x4e04, 4, held);
}

TEST(Attract, ShowsTheKeysThenAScorelessDemoThenTheTitleAgain) {
    Arcade arcade;
    arcade.run(90);
    EXPECT_TRUE(arcade.booted());
    EXPECT_EQ(arcade.byte(0x4e00), 1);
    EXPECT_FALSE(arcade.in_play());
    EXPECT_THAT(arcade.text(), AllOf(HasSubstr("PRESS 5 FOR A COIN"), HasSubstr("ARROWS")));

    arcade.run_until([&] { return arcade.in_play(); });
    EXPECT_EQ(arcade.byte(0x4e02), 0x23);
    arcade.run_until([&] { return !arcade.in_play(); });
    EXPECT_GT(arcade.byte(0x4e0e), 40);
    EXPECT_EQ(arcade.score(), 0);
    EXPECT_EQ(arcade.score(0x4e88), 0);
    arcade.run(100);
    EXPECT_THAT(arcade.text(), HasSubstr("ARROWS"));
}

TEST(Attract, ACoinEndsTheDemoAndStartNeedsACreditForEachPlayer) {
    Arcade arcade;
    arcade.run_until([&] { return arcade.in_play(); });
    arcade.press(kStart1);
    EXPECT_EQ(arcade.byte(0x4e00), 1);
    arcade.run(1, kCoin1);
    arcade.run(100);
    EXPECT_EQ(arcade.byte(0x4e00), 2);
    EXPECT_THAT(arcade.text(), AllOf(HasSubstr("PRESS 1 TO START"), HasSubstr("CREDITS 1")));
    arcade.press(kStart2);
    EXPECT_EQ(arcade.byte(0x4e00), 2);
    arcade.press(kStart1);
    EXPECT_EQ(arcade.byte(0x4e00), 3);
    EXPECT_EQ(arcade.byte(0x4e6e), 0);
}

TEST(Dips, CoinageSetsTheCreditsInBcd) {
    struct Case {
        u8 dsw;
        int coins, credits;
    };
    for (const Case c :
         {Case{0xc8, 2, 0xff}, {0xc9, 12, 0x12}, {0xca, 3, 6}, {0xcb, 5, 2}, {0xca, 60, 0x99}}) {
        Arcade arcade(Timing::Board, c.dsw);
        arcade.run(10);
        for (int coin = 0; coin < c.coins; ++coin) arcade.press(coin % 2 == 0 ? kCoin1 : kCoin2);
        EXPECT_EQ(arcade.byte(0x4e6e), c.credits) << int{c.dsw};
    }
}

TEST(Dips, FreePlayNeedsNoCoin) {
    Arcade arcade(Timing::Board, 0xc8);
    arcade.run(10);
    arcade.press(kStart2);
    EXPECT_EQ(arcade.byte(0x4e00), 3);
    EXPECT_EQ(arcade.byte(0x4e6e), 0xff);
}

TEST(Dips, LivesAndDifficultyFollowTheirSwitches) {
    for (const auto [dsw, lives] : {std::array{0xc1, 1}, {0xc5, 2}, {0xc9, 3}, {0xcd, 5}}) {
        const Arcade arcade = Arcade::ready(Timing::Board, static_cast<u8>(dsw));
        EXPECT_EQ(arcade.byte(0x4e14), lives);
        EXPECT_EQ(arcade.byte(0x4e15), lives - 1);
    }
    EXPECT_LT(Arcade::ready(Timing::Board, 0x89).word(0x4dbd), Arcade::ready().word(0x4dbd));
}

TEST(Dips, TheBonusLifeComesOnceAtItsScore) {
    for (const auto [dsw, hundreds, bonus] :
         {std::array{0xc9, 0x099, 1}, {0xd9, 0x149, 1}, {0xe9, 0x199, 1}, {0xf9, 0x199, 0}}) {
        Arcade arcade = Arcade::ready(Timing::Board, static_cast<u8>(dsw));
        arcade.poke(0x4e80, 0x80);
        arcade.poke_word(0x4e81, hundreds);
        arcade.eat(kDot);
        EXPECT_EQ(arcade.byte(0x4e14), 3);
        arcade.eat(kDot);
        arcade.eat(kDot);
        EXPECT_EQ(arcade.byte(0x4e14), 3 + bonus) << dsw;
    }
}

TEST(Game, EndsWithTheLastLifeAndKeepsTheHighScore) {
    Arcade arcade = Arcade::ready();
    arcade.eat(kEnergizer);
    arcade.run_until(0x4da6, 0);
    for (const int lives_left : {2, 1, 0}) {
        lose_life(arcade);
        EXPECT_EQ(arcade.byte(0x4e14), lives_left);
    }
    arcade.run(10);
    EXPECT_THAT(arcade.text(), AllOf(HasSubstr("GAME"), HasSubstr("OVER")));
    arcade.run_until(0x4e00, 1);
    EXPECT_GE(arcade.score(), 50);
    EXPECT_EQ(arcade.score(0x4e88), arcade.score());
}

TEST(Game, ARestoredHighScoreStaysUntilItIsBeaten) {
    Arcade arcade;
    arcade.run_until([&] { return arcade.booted(); });
    arcade.poke_word(0x4e88, 0x0120);
    for (const auto [address, digit] : {std::array{0x43ed, 0}, {0x43ee, 2}, {0x43ef, 1}})
        arcade.poke(address, digit);
    arcade.press(kCoin1);
    arcade.press(kStart1);
    arcade.run_until(0x4e04, 3);
    const auto shown = [&] { return arcade.text().substr(29 + 11, 6); };
    for (int dot = 0; dot < 11; ++dot) arcade.eat(kDot);
    EXPECT_EQ(shown(), "   120");
    arcade.eat(kEnergizer);
    EXPECT_EQ(shown(), "   160");
    EXPECT_EQ(arcade.score(0x4e88), 160);
    EXPECT_EQ(arcade.byte(0x43f0), 0x40);
}

TEST(Game, TwoPlayersKeepTheirOwnMazesAndACocktailTurnsForTheSecond) {
    Arcade arcade(Timing::Board, 0xc8);
    arcade.run(10, kCocktail);
    arcade.run(1, kCocktail | kStart2);
    arcade.run_until(0x4e0e, 5, kCocktail | kLeft);
    lose_life(arcade, kCocktail);

    arcade.run_until(0x4e04, 3, kCocktail);
    EXPECT_EQ(arcade.byte(0x4e09), 1);
    EXPECT_EQ(arcade.byte(0x4e72), 1);
    EXPECT_TRUE(arcade.machine.state().latch[board::Latch::Flip]);
    EXPECT_EQ(arcade.dots_on_screen(), 244);
    arcade.run_until(0x4e0e, 2, kCocktail | kRight2 | kLeft);
    EXPECT_EQ(arcade.byte(0x4d30), 0);
    lose_life(arcade, kCocktail);

    arcade.run_until(0x4e04, 3, kCocktail);
    EXPECT_EQ(arcade.byte(0x4e09), 0);
    EXPECT_FALSE(arcade.machine.state().latch[board::Latch::Flip]);
    EXPECT_EQ(arcade.dots_on_screen(), 239);
    EXPECT_EQ(arcade.score(0x4e80), 50);
    EXPECT_EQ(arcade.score(0x4e84), 20);
}

TEST(Game, ATreasureComesAt70DotsAndScores) {
    Arcade arcade = Arcade::ready();
    arcade.poke(0x4e0e, 69);
    arcade.eat(kDot);
    arcade.put_pacman(15, 20);
    arcade.run(20);
    EXPECT_EQ(arcade.score(), 10 + 100);
}

TEST(Game, TheServiceSwitchShowsTheSettingsAndRestarts) {
    Arcade arcade = Arcade::ready();
    arcade.run(60, kService);
    EXPECT_FALSE(arcade.booted());
    EXPECT_THAT(arcade.text(), AllOf(HasSubstr("LIVES  3"), HasSubstr("AT 10000")));
    arcade.run_until([&] { return arcade.booted(); });
    EXPECT_EQ(arcade.byte(0x4e00), 1);
    EXPECT_THAT(arcade.text(), Not(HasSubstr("LIVES")));
}

TEST(Game, SoundsInPlayAndIsSilentInTheDemo) {
    const auto loud_frames = [](Arcade arcade) {
        arcade.machine.set_outputs({.sound = true});
        int loud = 0;
        for (int frame = 0; frame < 100; ++frame) {
            arcade.run(1);
            const auto [lowest, highest] = std::ranges::minmax(arcade.machine.samples());
            if (lowest != highest) ++loud;
        }
        return loud;
    };
    Arcade demo;
    demo.run_until([&] { return demo.in_play(); });
    EXPECT_EQ(loud_frames(demo), 0);
    EXPECT_GT(loud_frames(Arcade::ready()), 50);
}

}  // namespace
}  // namespace waka::test
