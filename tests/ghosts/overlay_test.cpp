#include "ghosts/overlay/overlay.hpp"

#include <gmock/gmock.h>

#include "ghosts/scene.hpp"

namespace waka::ghosts {
namespace {

using board::Picture;

struct Drawing {
    Drawing(const Lab& lab, int size, const Picture& picture = {})
        : scale(size), pixels(Picture::kWidth * Picture::kHeight * size * size) {
        draw_overlay(picture, {lab}, scale, pixels);
    }

    /// Whether some pixel of the tile passes the test.
    [[nodiscard]] bool shows(Tile tile, bool (*test)(int red, int green, int blue)) const {
        for (int i = 0; i < 64 * scale * scale; ++i) {
            const int x = tile.x * 8 * scale + i % (8 * scale);
            const int y = tile.y * 8 * scale + i / (8 * scale);
            const u32 pixel = pixels[y * Picture::kWidth * scale + x];
            if (test(pixel >> 16 & 255, pixel >> 8 & 255, pixel & 255)) return true;
        }
        return false;
    }

    int scale;
    std::vector<u32> pixels;
};

bool is_red(int red, int green, int blue) { return red > 90 && green < red / 3 && blue < red / 3; }
bool is_pink(int red, int green, int blue) { return red > 150 && blue > 150 && green < red * 3 / 4; }
bool is_orange(int red, int green, int blue) { return red > 70 && green > red / 2 && blue < red / 3; }
bool is_white(int red, int green, int blue) { return red > 240 && green > 240 && blue > 240; }

Lab lab_of(const Scene& scene) {
    Lab lab;
    lab.observe(1, scene.ram);
    return lab;
}

TEST(Overlay, ShowsPathsTargetsAndClydesCircleAtEveryScale) {
    Scene scene;
    scene.put_pacman({13, 26}, Direction::Up);
    scene.put(Ghost::Blinky, {26, 26}, Direction::Left);
    for (int scale = 1; scale <= kMaxOverlayScale; ++scale) {
        SCOPED_TRACE(scale);
        const Drawing drawing(lab_of(scene), scale);
        for (int x = 16; x < 26; ++x) EXPECT_TRUE(drawing.shows({x, 26}, is_red));
        EXPECT_FALSE(drawing.shows({24, 30}, is_red));
        EXPECT_TRUE(drawing.shows({9, 22}, is_pink));
        EXPECT_TRUE(drawing.shows({11, 22}, is_pink)) << "the overflow";
        EXPECT_TRUE(drawing.shows({13, 34}, is_orange));
    }
}

TEST(Overlay, PointsAtATargetBeyondTheScreen) {
    Scene scene;
    scene.set(0x4dc1, {0});
    scene.set(0x4da0, {1, 0, 0, 0});
    for (int x = 0; x < 28; ++x) scene.build_wall({x, 3});
    EXPECT_TRUE(Drawing(lab_of(scene), 2).shows({25, 0}, is_red));
}

TEST(Overlay, TurnsWithTheCocktailPicture) {
    Scene scene;
    Drawing upright(lab_of(scene), 2);
    scene.set(0x4e72, {1});
    scene.set(0x4e09, {1});
    std::ranges::reverse(upright.pixels);
    EXPECT_TRUE(Drawing(lab_of(scene), 2).pixels == upright.pixels);
}

TEST(Overlay, AnnouncesAPassThroughForAWhile) {
    Scene scene;
    scene.put_pacman({13, 26}, Direction::Right);
    scene.put(Ghost::Blinky, {14, 26}, Direction::Left);
    Lab lab = lab_of(scene);
    const Tile banner{13, 21};
    EXPECT_FALSE(Drawing(lab, 2).shows(banner, is_white));
    scene.put_pacman({14, 26}, Direction::Right);
    scene.put(Ghost::Blinky, {13, 26}, Direction::Left);
    lab.observe(2, scene.ram);
    EXPECT_TRUE(Drawing(lab, 2).shows(banner, is_white));
    lab.observe(1000, scene.ram);
    EXPECT_FALSE(Drawing(lab, 2).shows(banner, is_white));
}

TEST(Overlay, EnlargingKeepsEachPixel) {
    Picture picture;
    picture.palette[1] = {1, 2, 3};
    picture.cells[27][0][7 * 8 + 1] = 1;  // upright (0,1)
    std::vector<u32> pixels(Picture::kWidth * Picture::kHeight * 9);
    draw_enlarged(picture, 3, pixels);
    EXPECT_EQ(std::ranges::count(pixels, 0xff010203), 9);
    EXPECT_EQ(pixels[5 * Picture::kWidth * 3 + 2], 0xff010203);
}

}  // namespace
}  // namespace waka::ghosts
