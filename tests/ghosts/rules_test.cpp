#include <gmock/gmock.h>

#include "ghosts/explain.hpp"
#include "ghosts/scene.hpp"

namespace waka::ghosts {
namespace {

using enum Direction;
using enum Ghost;
using testing::ElementsAre;
using testing::HasSubstr;

TEST(Targets, FacingUpAlsoShiftsPinkysAndInkysToTheLeft) {
    struct Case {
        Direction facing;
        Tile pinky, inky;
    };
    for (const Case c : {Case{Right, {16, 30}, {4, 52}}, Case{Down, {12, 34}, {0, 56}},
                         Case{Left, {8, 30}, {-4, 52}}, Case{Up, {8, 26}, {-4, 48}}}) {
        Scene scene;
        scene.put_pacman({12, 30}, c.facing);
        scene.put(Blinky, {24, 8}, Left);
        EXPECT_EQ(target(scene.ram, Pinky), c.pinky);
        EXPECT_EQ(target(scene.ram, Inky), c.inky);
    }
}

TEST(Targets, ClydeChasesFromEightTilesAway) {
    Scene scene;
    scene.put(Clyde, {13, 18}, Down);
    EXPECT_EQ(target(scene.ram, Clyde), (Tile{13, 26}));
    scene.put(Clyde, {8, 20}, Down);  // 25 + 36
    EXPECT_EQ(target(scene.ram, Clyde), (Tile{0, 34}));
}

TEST(Targets, ElroyIgnoresScatter) {
    Scene scene;
    scene.set(0x4dc1, {2});
    EXPECT_EQ(target(scene.ram, Blinky), (Tile{25, -1}));
    scene.set(0x4db6, {1});
    EXPECT_EQ(target(scene.ram, Blinky), (Tile{13, 26}));
    EXPECT_EQ(target(scene.ram, Pinky), (Tile{2, -1}));
}

TEST(Modes, EatenComesBeforeHouseAndHouseBeforeFrightened) {
    Scene scene;
    scene.set(0x4da7, {1, 1, 1, 1});
    scene.set(0x4da1, {0});
    scene.set(0x4dae, {1});
    scene.set(0x4da4, {4});
    EXPECT_EQ(mode(scene.ram, Blinky), Mode::Frightened);
    EXPECT_EQ(mode(scene.ram, Pinky), Mode::House);
    EXPECT_EQ(mode(scene.ram, Inky), Mode::Eaten);
    EXPECT_EQ(mode(scene.ram, Clyde), Mode::Eaten);
    EXPECT_EQ(target(scene.ram, Inky), (Tile{13, 14}));
    EXPECT_EQ(target(scene.ram, Blinky), std::nullopt);
}

TEST(Paths, KeepTheCommittedTurnAndEndOnArrival) {
    Scene scene;
    scene.put(Blinky, {13, 24}, Right);
    EXPECT_THAT(path(scene.ram, Blinky, target(scene.ram, Blinky)),
                ElementsAre(Tile{13, 24}, Tile{14, 24}, Tile{14, 25}, Tile{13, 25}, Tile{13, 26}));
}

TEST(Paths, StartWithAPendingReversal) {
    Scene scene;
    scene.put(Blinky, {13, 24}, Up);
    scene.set(0x4db1, {1});
    EXPECT_THAT(path(scene.ram, Blinky, target(scene.ram, Blinky)),
                ElementsAre(Tile{13, 24}, Tile{13, 25}, Tile{13, 26}));
}

TEST(Paths, GoStraightThroughTheTunnelAndNoTurnZones) {
    Scene scene;
    scene.put_pacman({1, 16}, Left);
    scene.put(Blinky, {28, 17}, Right);
    EXPECT_THAT(path(scene.ram, Blinky, target(scene.ram, Blinky)),
                ElementsAre(Tile{28, 17}, Tile{29, 17}, Tile{30, 17}, Tile{-1, 17}, Tile{0, 17}, Tile{1, 17},
                            Tile{2, 17}, Tile{2, 16}, Tile{1, 16}));
    scene.put_pacman({12, 13}, Left);
    scene.put(Blinky, {13, 14}, Left);
    EXPECT_EQ(path(scene.ram, Blinky, target(scene.ram, Blinky)).at(2), (Tile{12, 13}));
    scene.ban_turns({13, 14});
    EXPECT_EQ(path(scene.ram, Blinky, target(scene.ram, Blinky)).at(2), (Tile{11, 14}));
}

TEST(Collisions, ThePixelCheckIsOneSided) {
    for (int offset = -5; offset <= 5; ++offset) {
        Scene scene;
        scene.set(0x4d08, {100, 100});
        scene.set(0x4d00, {100, 100 + offset});
        EXPECT_FALSE(pixel_check_hits(scene.ram, Blinky));
        scene.set(0x4da6, {1});
        EXPECT_EQ(pixel_check_hits(scene.ram, Blinky), offset >= 0 && offset <= 3) << offset;
    }
}

TEST(Collisions, ASwapIsAPassThroughUnlessSomethingCatchesIt) {
    const auto swap = [](u64 second_frame, const std::function<void(Scene&)>& change) {
        Scene scene;
        Watcher watcher;
        scene.put_pacman({18, 17}, Right);
        scene.put(Inky, {19, 17}, Left);
        watcher.observe(10, scene.ram);
        scene.put_pacman({19, 17}, Right);
        scene.put(Inky, {18, 17}, Left);
        scene.set(0x4d04, {0x7c, 0x58, 0, 0, 0x7c, 0x57});
        change(scene);
        watcher.observe(second_frame, scene.ram);
        return watcher.pass_through();
    };
    EXPECT_TRUE(swap(11, [](Scene&) {}));
    EXPECT_FALSE(swap(12, [](Scene&) {})) << "the frames are not neighbours";
    EXPECT_FALSE(swap(11, [](Scene& scene) { scene.set(0x4dae, {1}); })) << "eyes";
    EXPECT_FALSE(swap(11, [](Scene& scene) { scene.set(0x4da4, {3}); })) << "hit";
    EXPECT_FALSE(swap(11, [](Scene& scene) { scene.set(0x4da6, {1}); })) << "the pixel check comes next";
}

TEST(Why, NamesWhatRuledOutEachWay) {
    Scene scene;
    Lab lab;
    scene.build_wall({13, 21});
    scene.turn(lab, Blinky, {13, 20}, Down, Left);
    EXPECT_EQ(why(lab, Blinky),
              "frame 3: blinky (chase), coming down into (13,20), chose left; target (13,26)\n"
              "   up    (13,19) squared distance 49    behind: a ghost never turns back by choice\n"
              " > left  (12,20) squared distance 37    nearest\n"
              "   down  (13,21) squared distance 25    wall\n"
              "   right (14,20) squared distance 37    as near, but ties go up, left, down, right\n");
    EXPECT_THAT(why(lab, Pinky), HasSubstr("has not chosen"));
}

TEST(Why, AddsTheLastForkAfterACorridor) {
    Scene scene;
    Lab lab;
    scene.turn(lab, Blinky, {13, 20}, Down, Down);
    scene.build_wall({12, 21});
    scene.build_wall({14, 21});
    scene.turn(lab, Blinky, {13, 21}, Down, Down);
    EXPECT_THAT(why(lab, Blinky), HasSubstr("the only open way"));
    EXPECT_THAT(why(lab, Blinky), HasSubstr("at a fork:\nframe 3:"));
}

TEST(Why, ForgetsTurnsAfterGoingBack) {
    Scene scene;
    Lab lab;
    scene.turn(lab, Blinky, {13, 20}, Down, Down);
    ASSERT_TRUE(lab.last_turn(Blinky));
    lab.observe(1, scene.ram);
    EXPECT_FALSE(lab.last_turn(Blinky));
}

TEST(SelfCheck, SaysWhichGhostFollowsOtherRules) {
    Scene scene;
    Lab lab;
    for (int i = 0; i < 5; ++i) scene.turn(lab, Blinky, {13, 20}, Down, Down);
    EXPECT_EQ(caveat(lab), std::nullopt);
    for (int i = 0; i < 5; ++i) scene.turn(lab, Pinky, {9, 20}, Down, Right);
    EXPECT_THAT(caveat(lab).value(), HasSubstr("5 of pinky's 5 chase turns"));
    EXPECT_THAT(summary(lab), HasSubstr("follows other rules"));
    EXPECT_THAT(why(lab, Pinky), HasSubstr("not what Pac-Man's rules predict"));
    EXPECT_FALSE(lab.tally(Blinky, Mode::Chase).differs());
    EXPECT_TRUE(lab.tally(Pinky, Mode::Chase).differs());
}

TEST(SelfCheck, AnUnrelatedProgramHasNothingToShow) {
    RamDump ram;
    ram.fill(3);
    Lab lab;
    lab.observe(0, ram);
    EXPECT_THAT(caveat(lab).value(), HasSubstr("nothing to show"));
    EXPECT_THAT(summary(lab), HasSubstr("nothing to show"));
    EXPECT_THAT(why(lab, Inky), HasSubstr("nothing to show"));
}

}  // namespace
}  // namespace waka::ghosts
