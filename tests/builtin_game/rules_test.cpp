// The figures here are the original game's, which the built-in one promises to share.

#include <gtest/gtest.h>

#include <bit>

#include "builtin_game/arcade.hpp"

namespace waka::test {
namespace {

constexpr int kBlinky = 0, kPinky = 1, kInky = 2, kClyde = 3;
constexpr int kGoingRight = 0, kGoingDown = 1, kGoingLeft = 2;

Arcade with_hidden_pacman() {
    Arcade arcade = Arcade::ready();
    arcade.hide_pacman();
    return arcade;
}

void eat_dots(Arcade& arcade, int count) {
    for (int i = 0; i < count; ++i) {
        // Blinky is sent back each time, so that he is never near.
        arcade.put_ghost(kBlinky, 6, 4, kGoingRight);
        for (const int ghost : {kPinky, kInky}) {
            if (arcade.byte(0x4da0 + ghost) == 1) arcade.put_ghost(ghost, 6, 4, kGoingRight);
        }
        arcade.eat(kDot);
    }
}

TEST(Maze, HasTheMarksThatTheGhostLabReads) {
    const Arcade arcade = Arcade::ready();
    EXPECT_EQ(arcade.dots_on_screen(), 244);
    EXPECT_GE(arcade.byte(Arcade::cell(13, 15)), 0xc0);
    EXPECT_GE(arcade.byte(Arcade::cell(14, 15)), 0xc0);
    for (int y = 0; y < 36; ++y) {
        for (int x = 0; x < 28; ++x) {
            const int colour = arcade.byte(Arcade::cell(x, y) + 0x400);
            EXPECT_EQ(colour == 0x1a, (y == 14 || y == 26) && x >= 11 && x <= 16) << x << "," << y;
            EXPECT_EQ(colour == 0x1b, y == 17 && (x <= 4 || x >= 23)) << x << "," << y;
        }
    }
    for (const auto [address, position] : {std::array{0x4d00, 0x8064},
                                           {0x4d02, 0x807c},
                                           {0x4d04, 0x907c},
                                           {0x4d06, 0x707c},
                                           {0x4d08, 0x80c4}}) {
        EXPECT_EQ(arcade.word(address), position);
    }
}

TEST(Levels, EachHasItsFrightElroyHouseLimitsPhasesAndSpeeds) {
    constexpr std::array kFright{720, 600, 480, 360, 240, 600, 240, 240, 120, 600, 240,
                                 120, 120, 360, 120, 120, 1,   120, 1,   1,   1,   1};
    constexpr std::array kElroy{20, 30, 40, 40,  40,  50,  50,  50,  60,  60,  60,
                                80, 80, 80, 100, 100, 100, 100, 120, 120, 120, 120};
    using Seven = std::array<int, 7>;
    Arcade arcade = Arcade::ready();
    for (int level = 1; level <= 22; ++level, arcade.skip_levels(1)) {
        SCOPED_TRACE(level);
        EXPECT_EQ(arcade.byte(0x4e13), level - 1);
        EXPECT_EQ(arcade.word(0x4e0a), 0x68 + std::min(level, 21) - 1);
        EXPECT_EQ(arcade.word(0x4dbd), kFright.at(level - 1));
        EXPECT_EQ(arcade.byte(0x4dbb), kElroy.at(level - 1));
        EXPECT_EQ(arcade.byte(0x4dbc), kElroy.at(level - 1) / 2);
        EXPECT_EQ(arcade.byte(0x4db8), 0);
        EXPECT_EQ(arcade.byte(0x4db9), level == 1 ? 30 : 0);
        EXPECT_EQ(arcade.byte(0x4dba), level == 1 ? 60 : level == 2 ? 50 : 0);
        EXPECT_EQ(arcade.word(0x4d95), level < 5 ? 240 : 180);

        Seven phases{};
        Seven speeds{};
        for (int i = 0; i < 7; ++i) {
            phases.at(i) = arcade.word(0x4d86 + 2 * i) - (i == 0 ? 0 : arcade.word(0x4d84 + 2 * i));
            speeds.at(i) = std::popcount(static_cast<u16>(arcade.word(0x4d46 + 4 * i))) +
                           std::popcount(static_cast<u16>(arcade.word(0x4d48 + 4 * i)));
        }
        EXPECT_EQ(phases, (level == 1  ? Seven{420, 1200, 420, 1200, 300, 1200, 300}
                           : level < 5 ? Seven{420, 1200, 420, 1200, 300, 61994, 1}
                                       : Seven{300, 1200, 300, 1200, 300, 62234, 1}));
        EXPECT_EQ(speeds, (level == 1   ? Seven{16, 18, 17, 16, 15, 10, 8}
                           : level < 5  ? Seven{18, 19, 19, 18, 17, 11, 9}
                           : level < 21 ? Seven{20, 20, 21, 20, 19, 12, 10}
                                        : Seven{18, 18, 21, 20, 19, 9, 10}));
    }
}

TEST(Speeds, AGhostUsesTheFirstPatternThatAppliesAndEyesMoveTwoPixels) {
    struct Case {
        const char* name;
        int x, y;
        std::vector<int> flags;
        int pixels;
    };
    for (const Case& c : {Case{"normal", 20, 32, {}, 15},
                          {"Elroy 1", 20, 32, {0x4db6}, 16},
                          {"Elroy 2", 20, 32, {0x4db6, 0x4db7}, 17},
                          {"blue", 20, 32, {0x4db6, 0x4db7, 0x4da7}, 10},
                          {"tunnel", 3, 17, {0x4da7}, 8},
                          {"eyes", 4, 17, {0x4da7, 0x4dac}, 32}}) {
        Arcade arcade = with_hidden_pacman();
        arcade.put_ghost(kBlinky, c.x, c.y, kGoingLeft);
        for (const int flag : c.flags) arcade.poke(flag, 1);
        const int before = arcade.byte(0x4d01);
        arcade.run(16);
        EXPECT_EQ(arcade.byte(0x4d01) - before, c.pixels) << c.name;
    }
}

TEST(Tunnel, AGhostWrapsThroughFourHiddenTiles) {
    Arcade arcade = with_hidden_pacman();
    arcade.put_ghost(kBlinky, 1, 17, kGoingLeft);
    std::vector<int> columns;
    while (columns.size() < 8) {
        const int h = arcade.byte(0x4d0b);
        arcade.run_until([&] { return arcade.byte(0x4d0b) != h; });
        columns.push_back(59 - arcade.byte(0x4d0b));
    }
    EXPECT_EQ(columns, (std::vector{0, -1, -2, -3, 28, 27, 26, 25}));
}

TEST(Zones, OnlyBlueGhostsChooseInThem) {
    for (const int blue : {0, 1}) {
        Arcade arcade = with_hidden_pacman();
        arcade.put_ghost(kBlinky, 14, 14, kGoingRight);
        arcade.poke(0x4da7, blue);
        arcade.run(4);
        // Up from (15,14) would be the way to his corner.
        EXPECT_EQ(arcade.word(0x4dc9), blue);
        EXPECT_TRUE(blue == 1 || arcade.byte(0x4d2c) == kGoingRight);
    }
}

TEST(Phases, AChangeReversesEveryGhostAndAGhostInTheHouseKeepsTheRequest) {
    Arcade arcade = with_hidden_pacman();
    arcade.poke_word(0x4d95, 9999);
    EXPECT_EQ(arcade.run_until(0x4dc1, 1), 420);
    for (int ghost = 0; ghost < 4; ++ghost) EXPECT_EQ(arcade.byte(0x4db1 + ghost), 1);
    int direction = 0;
    arcade.run_until([&] {
        if (arcade.byte(0x4db1) == 0) return true;
        direction = arcade.byte(0x4d28);
        return false;
    });
    EXPECT_EQ(arcade.byte(0x4d28), direction ^ 2);

    arcade.poke(0x4e10, 30);
    arcade.run_until(0x4da2, 1);
    arcade.run(12);
    EXPECT_EQ(arcade.byte(0x4d2a), kGoingRight);
    arcade.run_until(0x4dc1, 7);
    EXPECT_EQ(arcade.word(0x4dc2), 5040);
    arcade.run(10);
    EXPECT_EQ(arcade.word(0x4dc2), 5040);
}

TEST(Fright, StopsThePhaseTimerAndEndsAfter360FramesWithNoReversal) {
    Arcade arcade = with_hidden_pacman();
    arcade.eat(kEnergizer);
    for (int ghost = 0; ghost < 4; ++ghost) EXPECT_EQ(arcade.byte(0x4da7 + ghost), 1);
    EXPECT_EQ(arcade.byte(0x4db4), 1);
    const int phase_timer = arcade.word(0x4dc2);
    arcade.run_until([&] { return arcade.word(0x4dc9) == 156; });  // 0, 1, 6, 31, 156
    arcade.run_until([&] { return arcade.word(0x4dcb) <= 2; });
    EXPECT_EQ(arcade.word(0x4dc2), phase_timer);
    arcade.run(1);
    EXPECT_EQ(arcade.byte(0x4da6) + arcade.byte(0x4da7) + arcade.byte(0x4db1), 0);

    arcade.eat(kEnergizer);
    EXPECT_NEAR(arcade.run_until(0x4da6, 0), 360, 1);
}

TEST(Fright, OnLevel17OnlyReverses) {
    Arcade arcade = Arcade::ready();
    arcade.skip_levels(16);
    arcade.eat(kEnergizer);
    EXPECT_EQ(arcade.byte(0x4da6) + arcade.byte(0x4da7), 0);
    EXPECT_EQ(arcade.byte(0x4db4), 1);
}

TEST(Fright, GhostsDoubleInValueGoHomeAndComeOutHostile) {
    Arcade arcade = with_hidden_pacman();
    arcade.eat(kEnergizer);
    arcade.put_pacman(3, 32);
    for (int ghost = 0; ghost < 4; ++ghost) arcade.put_ghost(ghost, 3, 32, kGoingRight);
    int score = 50;
    for (const int ghost : {kClyde, kInky, kPinky, kBlinky}) {
        arcade.run_until(0x4da4, ghost + 1);
        EXPECT_EQ(arcade.score(), score += 1600 >> ghost);
    }
    arcade.hide_pacman();
    for (const auto [ghost, berth] : {std::array{kClyde, 0x7080}, {kInky, 0x9080}, {kBlinky, 0x8080}}) {
        arcade.run_until(0x4dac + ghost, 1 + (ghost == kBlinky ? 0 : 2));
        arcade.run_until(0x4dac + ghost, 0);
        EXPECT_NEAR(arcade.word(0x4d00 + 2 * ghost), berth, 1);
        EXPECT_EQ(arcade.byte(0x4da7 + ghost), 0);
    }
    arcade.run_until(0x4da0, 1);
    EXPECT_EQ(arcade.word(0x4d00), 0x8064);
}

TEST(Collisions, ThePixelCheckNeedsAnEnergizerAndReachesOnlyDownAndLeft) {
    struct Case {
        int pacman_h, ghost_h;
        bool energized, hit;
    };
    for (const Case c : {Case{0x86, 0x88, true, true},
                         {0x85, 0x88, true, true},
                         {0x84, 0x88, true, false},
                         {0x88, 0x87, true, false},
                         {0x86, 0x88, false, false}}) {
        Arcade arcade = with_hidden_pacman();
        if (c.energized) arcade.eat(kEnergizer);
        for (int address = 0x4d46; address < 0x4d86; ++address) arcade.poke(address, 0);
        arcade.put_pacman(29 - c.pacman_h / 8, 32);
        arcade.put_ghost(kBlinky, 29 - c.ghost_h / 8, 32, kGoingLeft);
        arcade.poke(0x4d09, c.pacman_h);
        arcade.poke(0x4d01, c.ghost_h);
        arcade.run(1);
        EXPECT_EQ(arcade.byte(0x4da4), c.hit ? 1 : 0) << c.pacman_h << " " << c.ghost_h;
    }
}

TEST(House, GhostsLeaveAt0And30And90Dots) {
    Arcade arcade = with_hidden_pacman();
    arcade.run(1);
    EXPECT_EQ(arcade.byte(0x4da1), 2);
    for (const auto [ghost, dots] : {std::array{kInky, 30}, {kClyde, 90}}) {
        eat_dots(arcade, dots - 1 - arcade.byte(0x4e0e));
        EXPECT_EQ(arcade.byte(0x4da0 + ghost), 0);
        eat_dots(arcade, 1);
        EXPECT_EQ(arcade.byte(0x4da0 + ghost), 3);
    }
}

TEST(House, GoingWithoutADotFreesTheNextGhost) {
    Arcade arcade = with_hidden_pacman();
    arcade.eat(kDot);
    EXPECT_EQ(arcade.run_until(0x4da2, 3), 240);
    EXPECT_EQ(arcade.run_until(0x4da3, 3), 240);
}

TEST(House, AfterADeathTheSharedCounterRulesAndElroyWaitsForClyde) {
    Arcade arcade = Arcade::ready();
    arcade.poke(0x4e0e, 190);
    arcade.put_ghost(kBlinky, 13, 26, kGoingLeft);
    arcade.run_until(0x4e04, 4);
    arcade.run_until(0x4e04, 3);
    EXPECT_EQ(arcade.word(0x4dc2), 0);
    for (const auto [ghost, dots] : {std::array{kPinky, 7}, {kInky, 17}}) {
        eat_dots(arcade, dots - 1 - arcade.byte(0x4d9f));
        EXPECT_EQ(arcade.byte(0x4da0 + ghost), 0);
        eat_dots(arcade, 1);
        EXPECT_NE(arcade.byte(0x4da0 + ghost), 0);
    }
    eat_dots(arcade, 14);
    EXPECT_EQ(arcade.byte(0x4e12), 1);
    eat_dots(arcade, 1);
    EXPECT_EQ(arcade.byte(0x4e12), 0);

    eat_dots(arcade, 233 - arcade.byte(0x4e0e));
    EXPECT_EQ(arcade.byte(0x4db6), 0);
    arcade.run_until(0x4da3, 3);
    arcade.run(1);
    EXPECT_EQ(arcade.word(0x4db6), 0x0001);
    eat_dots(arcade, 1);
    EXPECT_EQ(arcade.word(0x4db6), 0x0101);
}

TEST(Pacman, StallsOnDotsAndKeepsHisWayWhenPushedAtAWall) {
    Arcade arcade = Arcade::ready();
    arcade.run(3, board::button::kDown);
    EXPECT_EQ(arcade.word(0x4d1c), 0x0100);
    arcade.run_until(0x4e0e, 1);
    EXPECT_EQ(arcade.run_until(0x4e0e, 2), 8 + 1);
}

}  // namespace
}  // namespace waka::test
