#include "cabinet/home.hpp"
#include "lab/hacks.hpp"

namespace waka::lab {
namespace {

using cabinet::Action;

class InTheCabinet : public testing::Test {
protected:
    InTheCabinet() {
        start_game(player.game().timeline());
        player.game().note_jump();
        player.perform(Action::Ghosts);
    }

    void tick(int ticks) {
        for (; ticks > 0; --ticks) player.tick();
    }

    void tap(std::string_view key) {
        player.press(test::control(key));
        player.release(test::control(key));
    }

    RamDump ram() { return player.game().state().dump_ram(); }
    u64 frame() { return player.game().state().frame; }

    cabinet::PicturePoint point_of(Actor actor) {
        const Tile pixel = screen_pixel(pixels(ram(), actor));
        return {static_cast<float>(pixel.x), static_cast<float>(pixel.y)};
    }

    void carry(Actor actor, cabinet::PicturePoint to) {
        ASSERT_TRUE(player.grab(point_of(actor)));
        player.drag(to);
        const u64 before = frame();
        tick(3);
        EXPECT_EQ(frame(), before) << "the game waits";
        player.drop();
    }

    test::Home home;
    cabinet::Cabinet player = home.start();
};

TEST_F(InTheCabinet, ThePointerPlacesTurnsAndRemoves) {
    EXPECT_TRUE(player.game().counts());
    carry(Actor::Blinky, {21 * 8 + 10, 8 * 8 + 4});  // a little into the wall
    EXPECT_EQ(pose_of(ram(), Actor::Blinky), (Pose{{21, 8}, Direction::Up}));
    carry(Actor::Blinky, point_of(Actor::Blinky));
    EXPECT_EQ(direction(ram(), Ghost::Blinky), Direction::Down);

    carry(Actor::Blinky, {4, 4 * 8});
    EXPECT_THAT(test::notices_of(player), HasSubstr("(0,4) is a wall"));
    EXPECT_EQ(tile(ram(), Ghost::Blinky), (Tile{21, 8}));
    carry(Actor::Blinky, {-30, 100});
    EXPECT_TRUE(is_removed(ram(), Ghost::Blinky));
    EXPECT_FALSE(player.game().counts());

    player.perform(Action::Ghosts);
    EXPECT_FALSE(player.grab(point_of(Actor::Pacman)));
}

TEST_F(InTheCabinet, APausedPictureFollowsAPlacement) {
    tap("p");
    tick(1);
    const auto before = player.view().picture.cells;
    carry(Actor::Pacman, {21 * 8 + 4, 8 * 8 + 4});
    EXPECT_FALSE(player.view().picture.cells == before);
}

TEST_F(InTheCabinet, HalfFramesGoForwardAndBack) {
    tick(10);
    const auto step = [&](std::string_view key) {
        tap(key);
        tick(2);
        const HalfFrame half = player.view().overlay->magnified.value();
        return 2 * half.frame + half.half;
    };
    const u64 first = step("h");
    EXPECT_EQ(first, 2 * frame());
    for (u64 i = 1; i <= 3; ++i) EXPECT_EQ(step("h"), first + i);
    for (u64 i = 1; i <= 5; ++i) EXPECT_EQ(step("shift+h"), first + 3 - i);
    tap("p");
    tick(1);
    EXPECT_FALSE(player.view().overlay->magnified);
}

TEST_F(InTheCabinet, ALessonCanBeTakenOverClosedAndUndone) {
    tick(50);
    const board::State own_game = player.game().state();
    ASSERT_TRUE(player.open_lesson(topic_named("choice")));
    EXPECT_EQ(player.caption()->progress, "1 of 3");
    tick(150);
    EXPECT_THAT(player.caption()->text, HasSubstr("squared distance"));
    EXPECT_EQ(player.view().overlay->style.only, Ghost::Blinky);
    const u64 paused_at = frame();
    tick(20);
    EXPECT_EQ(frame(), paused_at);

    const Pair stood = pacman_pixels(ram());
    for (const char* key : {"right", "down"}) {
        player.press(test::control(key));
        tick(6);
    }
    EXPECT_NE(pacman_pixels(ram()), stood);
    EXPECT_THAT(player.caption()->progress, HasSubstr("taken over"));
    tap("escape");
    EXPECT_FALSE(player.caption() || player.wants_to_quit());
    EXPECT_EQ(player.view().overlay->style, OverlayStyle());
    player.undo_load();
    EXPECT_TRUE(player.game().state() == own_game);
}

TEST_F(InTheCabinet, ALessonThatCannotBeShownLeavesTheGameAlone) {
    const board::State own_game = player.game().state();
    EXPECT_FALSE(player.open_lesson(topic_named("kill-screen")));
    EXPECT_THAT(test::notices_of(player), HasSubstr("cannot show"));
    EXPECT_TRUE(player.game().state() == own_game);
}

TEST_F(InTheCabinet, AMapHoldsTheGameUntilAButtonIsPressed) {
    player.arrange(Place{Actor::Pacman, {{15, 23}, Direction::Up}});
    const u64 before = frame();
    ASSERT_TRUE(player.show_map(cabinet::MapShow::Kind::Chase, Ghost::Blinky));
    tick(5);
    EXPECT_THAT(player.caption()->text, HasSubstr("210 starts"));
    EXPECT_EQ(player.view().overlay->map_frame, 5);
    EXPECT_EQ(frame(), before);
    tap("left");
    tick(1);
    EXPECT_EQ(frame(), before + 1);
}

TEST(PicturePoint, UndoesEachRotation) {
    // Turned clockwise, the picture's top left corner goes round the window's.
    const std::array<std::pair<float, float>, 4> corners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
    for (int quarter = 0; quarter < 4; ++quarter) {
        const cabinet::Viewport viewport = cabinet::fit_viewport({1000, 900}, {.rotation = 90 * quarter});
        const cabinet::Rect area = viewport.area;
        const cabinet::PicturePoint point =
            picture_point(viewport, 90 * quarter, area.x + corners[quarter].first * area.width,
                          area.y + corners[quarter].second * area.height);
        EXPECT_NEAR(std::abs(point.x) + std::abs(point.y), 0, 0.01) << quarter;
    }
}

}  // namespace
}  // namespace waka::lab
