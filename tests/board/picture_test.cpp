#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "harness/programs.hpp"

namespace waka::board {
namespace {

using Pixels = std::set<std::pair<int, int>>;  // upright x, y

/// Tile 1 and sprite 1 have pen 3 only in the first pixel of their first line, which upright is the top
/// right one. Sprite 2 is solid. Colour N shows pen 3 as index N.
Machine marker_machine(Timing timing) {
    RomImage image;
    image.program[0] = 0x76;
    image.graphics[16 + 8] = 0x88;
    image.graphics[0x1000 + 64 + 8] = 0x88;
    std::fill_n(&image.graphics[0x1000 + 128], 64, 0xff);
    for (u8 colour = 0; colour < 16; ++colour) image.lookup[4 * colour + 3] = colour;
    return test::machine_for(image, timing, {.picture = true});
}

Pixels pixels_of(Machine& machine, u8 index) {
    const Picture& picture = machine.picture();
    Pixels found;
    for (int band = 0; band < Picture::kBands; ++band) {
        for (int cell = 0; cell < Picture::kCellsPerBand; ++cell) {
            if (picture.cells[band][cell] == Picture::Cell{}) continue;
            for (int at = 0; at < 64; ++at) {
                const int x = 216 - 8 * band + at % 8, y = 8 * cell + at / 8;
                if (picture.index_at(x, y) == index) found.emplace(x, y);
            }
        }
    }
    return found;
}

void place_sprite(Machine& machine, int number, u8 attributes, u8 colour, u8 p, u8 q) {
    machine.poke(0x4ff0 + 2 * number, attributes);
    machine.poke(0x4ff1 + 2 * number, colour);
    machine.poke(0x5060 + 2 * number, p);
    machine.poke(0x5061 + 2 * number, q);
}

TEST(Tiles, FillTheMazeAndTheTwoRowsAboveAndBelow) {
    struct Case {
        u16 offset;
        int column, row;
    };
    for (const Timing timing : test::kBothTimings) {
        for (const Case c : {Case{0x3c2, 27, 0},
                             {0x3dd, 0, 0},
                             {0x3e2, 27, 1},
                             {0x3fd, 0, 1},
                             {0x040, 27, 2},
                             {0x05f, 27, 33},
                             {0x3bf, 0, 33},
                             {0x002, 27, 34},
                             {0x01d, 0, 34},
                             {0x022, 27, 35},
                             {0x03d, 0, 35}}) {
            Machine machine = marker_machine(timing);
            machine.poke(0x4000 + c.offset, 1);
            machine.poke(0x4400 + c.offset, 0xe5);  // only five bits count
            machine.run_frame();
            EXPECT_EQ(pixels_of(machine, 5), (Pixels{{8 * c.column + 7, 8 * c.row}})) << c.offset;
            machine.poke(0x5003, 1);
            machine.run_frame();
            EXPECT_EQ(pixels_of(machine, 5), (Pixels{{216 - 8 * c.column, 287 - 8 * c.row}})) << c.offset;
        }
    }
}

TEST(Sprites, LandOnTheirPixelWhateverTheirNumberMirrorsAndFlip) {
    for (const Timing timing : test::kBothTimings) {
        for (int number = 0; number < 8; ++number) {
            Machine machine = marker_machine(timing);
            const bool shown = timing == Timing::Mame || (number >= 1 && number <= 6);
            const int left = (number <= 2 ? 238 : 239) - 100, top = 272 - 77;
            for (u8 setting = 0; setting < 8; ++setting) {
                place_sprite(machine, number, 4 | (setting & 3), 9, 100, 77);
                machine.poke(0x5003, setting >> 2);
                machine.run_frame();
                const std::pair corner{left + ((setting & 2) != 0 ? 0 : 15),
                                       top + ((setting & 1) != 0 ? 15 : 0)};
                EXPECT_EQ(pixels_of(machine, 9), shown ? Pixels{corner} : Pixels{})
                    << number << " " << int{setting};
            }
        }
    }
}

TEST(Sprites, AreCutAtTheSidesAndWrapFromBottomToTop) {
    for (const Timing timing : test::kBothTimings) {
        for (int number = timing == Timing::Mame ? 0 : 1; number <= (timing == Timing::Mame ? 7 : 6);
             ++number) {
            Machine machine = marker_machine(timing);
            for (const auto& [p, q] :
                 {std::pair{20, 100}, {250, 100}, {100, 5}, {100, 0}, {16, 255}, {255, 16}}) {
                place_sprite(machine, number, 8, 9, p, q);
                machine.run_frame();
                Pixels expected;
                for (int at = 0; at < 256; ++at) {
                    const int x = (number <= 2 ? 238 : 239) - p + at % 16;
                    if (x >= 0 && x < 224) expected.emplace(x, 16 + (at / 16 - q + 256) % 256);
                }
                EXPECT_EQ(pixels_of(machine, 9), expected) << number << " at " << p << "," << q;
            }
        }
    }
}

TEST(Sprites, CoverHigherNumbersExceptWhereTheirIndexIsZero) {
    for (const Timing timing : test::kBothTimings) {
        Machine machine = marker_machine(timing);
        place_sprite(machine, 3, 8, 0, 100, 100);  // solid, but index 0
        place_sprite(machine, 4, 4, 1, 100, 100);
        place_sprite(machine, 5, 8, 2, 100, 100);
        machine.run_frame();
        EXPECT_EQ(pixels_of(machine, 1).size(), 1U);
        EXPECT_EQ(pixels_of(machine, 2).size(), 255U);
    }
}

TEST(Beam, TearsASpriteThatIsRecolouredAsItPasses) {
    for (const Timing timing : test::kBothTimings) {
        Machine machine = marker_machine(timing);
        place_sprite(machine, 3, 8, 1, 131, 100);  // raster lines 100-115
        while (machine.state().clock < 7680 + 192 * 104 + 100) machine.step();
        machine.poke(0x4ff7, 2);
        machine.run_frame();
        EXPECT_EQ(pixels_of(machine, 1).size(), timing == Timing::Board ? 5U * 16 : 0U);
    }
}

}  // namespace
}  // namespace waka::board
