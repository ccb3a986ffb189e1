#include "cabinet/viewport.hpp"

#include <gtest/gtest.h>

namespace waka::cabinet {
namespace {

TEST(Viewport, FitsAndCentresEachShape) {
    struct Case {
        const char* name;
        Size window;
        PictureShape shape;
        Rect area;
        Size prescale;
    };
    const auto cases = std::to_array<Case>({
        {"upright 3:4 by default", {1920, 1080}, {}, {555, 0, 810, 1080}, {4, 4}},
        {"a narrow window", {300, 1000}, {}, {0, 300, 300, 400}, {2, 2}},
        {"square pixels", {1920, 1080}, {.square_pixels = true}, {540, 0, 840, 1080}, {4, 4}},
        {"whole numbers", {1920, 1080}, {.whole_scale = true}, {624, 108, 672, 864}, {3, 3}},
        {"whole, held back by the width", {671, 1080}, {.whole_scale = true}, {111, 252, 448, 576}, {2, 2}},
        {"too small for whole numbers", {150, 200}, {.whole_scale = true}, {0, 0, 150, 200}, {1, 1}},
        {"a monitor on its side", {1920, 1080}, {.rotation = 90}, {240, 0, 1440, 1080}, {5, 5}},
        {"a window with no room", {0, 0}, {}, {0, 0, 1, 1}, {1, 1}},
    });
    for (const Case& c : cases) {
        SCOPED_TRACE(c.name);
        EXPECT_EQ(fit_viewport(c.window, c.shape).area, c.area);
        EXPECT_EQ(fit_viewport(c.window, c.shape).prescale, c.prescale);
    }
}

}  // namespace
}  // namespace waka::cabinet
