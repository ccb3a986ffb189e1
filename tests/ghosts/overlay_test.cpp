#include "ghosts/overlay/overlay.hpp"

#include <gmock/gmock.h>

#include "base/error.hpp"
#include "ghosts/scene.hpp"

namespace waka::ghosts {
namespace {

using board::Picture;

struct Drawing {
    Drawing(const Lab& lab, int size) : Drawing(Overlay{lab}, size) {}
    Drawing(const Overlay& overlay, int size)
        : scale(size), pixels(Picture::kWidth * Picture::kHeight * size * size) {
        draw_overlay({}, overlay, scale, pixels);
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
    Overlay overlay{lab_of(scene)};
    for (Pair place = centre_pixels({26, 26}); place != centre_pixels({14, 26}); ++place.h)
        overlay.paths.of_ghost[0].push_back(place);
    for (int scale = 1; scale <= kMaxOverlayScale; ++scale) {
        SCOPED_TRACE(scale);
        const Drawing drawing(overlay, scale);
        for (int x = 16; x < 26; ++x) EXPECT_TRUE(drawing.shows({x, 26}, is_red));
        EXPECT_FALSE(drawing.shows({24, 30}, is_red));
        EXPECT_TRUE(drawing.shows({9, 22}, is_pink));
        EXPECT_TRUE(drawing.shows({11, 22}, is_pink)) << "the overflow";
        EXPECT_TRUE(drawing.shows({13, 18}, is_orange) || drawing.shows({13, 17}, is_orange));
    }
}

TEST(Overlay, PointsAtATargetBeyondTheScreen) {
    Scene scene;
    scene.set(0x4dc1, {0});
    scene.set(0x4da0, {1, 0, 0, 0});
    EXPECT_TRUE(Drawing(lab_of(scene), 2).shows({25, 4}, is_red));
}

TEST(Overlay, LeavesTheScoresAlone) {
    Scene scene;
    scene.put_pacman({20, 4}, Direction::Up);  // so that targets, their lines and Clyde's circle lie there
    const Drawing drawing(lab_of(scene), 2);
    const auto scores = std::span(drawing.pixels).first(16 * 2 * Picture::kWidth * 2);
    EXPECT_EQ(std::ranges::count(scores, 0xff000000), scores.size());
}

TEST(Overlay, ShowsOneGhostAloneAndOnlyTheChosenLayers) {
    Scene scene;
    scene.put_pacman({13, 26}, Direction::Up);
    Overlay overlay{lab_of(scene)};
    overlay.style.only = Ghost::Clyde;
    EXPECT_FALSE(Drawing(overlay, 2).shows({9, 22}, is_pink));
    overlay.style.only = Ghost::Pinky;
    EXPECT_TRUE(Drawing(overlay, 2).shows({9, 22}, is_pink));
    overlay.style.choose_layers("-Targets", "test");
    EXPECT_FALSE(Drawing(overlay, 2).shows({9, 22}, is_pink));
    EXPECT_TRUE(overlay.style.shows(Layer::Legend));
    overlay.style.choose_layers("targets, zones", "test");
    EXPECT_EQ(overlay.style, OverlayStyle(Ghost::Pinky, {Layer::Targets, Layer::Zones}));
    EXPECT_THROW(overlay.style.choose_layers("path", "test"), UserError);
}

TEST(Overlay, SaysNothingBetweenPlays) {
    Scene scene;
    scene.set(0x4e04, {0x20});  // an intermission
    Lab lab;
    lab.observe(5000, scene.ram);
    const Drawing drawing(lab, 1);
    EXPECT_EQ(std::ranges::count(drawing.pixels, 0xff000000), drawing.pixels.size());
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
