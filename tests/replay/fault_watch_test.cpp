#include "replay/fault_watch.hpp"

#include <gmock/gmock.h>

#include "harness/programs.hpp"
#include "replay/launch.hpp"

namespace waka::replay {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> warnings_in(board::Machine& machine, int frames) {
    FaultWatch watch;
    for (int i = 0; i < frames; ++i) {
        machine.run_frame();
        watch.observe(machine);
    }
    watch.finish(machine);
    return watch.take_warnings();
}

/// Only feeds the watchdog. Every sprite is solid; colour 1 is white, 2 is black, and the rest transparent.
board::Machine idler(board::Timing timing = board::Timing::Board) {
    board::RomImage image = test::with_code({0x32, 0xc0, 0x50, 0x18, 0xfb});
    image.graphics.assign(image.graphics.size(), 0xff);
    image.lookup.fill(0);
    image.lookup[4 * 1 + 3] = 1;
    image.lookup[4 * 2 + 3] = 2;
    image.palette[1] = 0xff;
    image.palette[2] = 0;
    return test::machine_for(image, timing);
}

void place_sprite(board::Machine& machine, int number, u8 colour, u8 across) {
    machine.poke(0x4ff1 + 2 * number, colour);
    machine.poke(0x5060 + 2 * number, across);
    machine.poke(0x5061 + 2 * number, 128);
}

TEST(FaultWatch, WarnsOnceOfASpriteThatOnlyMameWouldShow) {
    for (const int number : {0, 1, 6, 7}) {
        for (const u8 across : {0, 14, 15, 16, 128, 253, 254, 255}) {
            for (const u8 colour : {0, 1, 2}) {
                SCOPED_TRACE(testing::Message() << number << " at " << +across << " in " << +colour);
                board::Machine board = idler(), mame = idler(board::Timing::Mame), empty = mame;
                place_sprite(board, number, colour, across);
                place_sprite(mame, number, colour, across);
                EXPECT_THAT(warnings_in(mame, 10), IsEmpty());
                const bool is_lost =
                    number % 7 == 0 && colour != 2 && mame.picture().cells != empty.picture().cells;
                EXPECT_EQ(warnings_in(board, 20).size(), is_lost ? 1 : 0);
            }
        }
    }
}

TEST(FaultWatch, PassesOverJunkAndACopyOfADrawnSprite) {
    board::Machine machine = idler();
    FaultWatch watch;
    for (int frame = 0; frame < 30; ++frame) {
        place_sprite(machine, 7, 1, frame < 5 || frame % 2 == 0 ? 128 : 60);
        for (const int number : {0, 1}) place_sprite(machine, number, 1, 100);
        machine.run_frame();
        watch.observe(machine);
    }
    EXPECT_THAT(watch.take_warnings(), IsEmpty());
    place_sprite(machine, 7, 1, 128);
    EXPECT_THAT(warnings_in(machine, 2), ElementsAre(HasSubstr("sprite 7 ")));
}

/// ld sp,4fc0; im 1; ld a,1; ld (5000),a; `first`; then it feeds the watchdog for ever.
board::Machine with_handler(u8 first, const Bytes& handler, board::Timing timing) {
    Bytes code{0x31, 0xc0, 0x4f,  0xed, 0x56, 0x3e, 0x01, 0x32,
               0x00, 0x50, first, 0x32, 0xc0, 0x50, 0x18, 0xfb};
    code.resize(0x38);
    for (const u8 byte : handler) code.push_back(byte);
    return test::machine_for(test::with_code(code), timing);
}

TEST(FaultWatch, WarnsOfAnInterruptOnlyIfOneRequestIsTakenAgain) {
    constexpr u8 kEi = 0xfb, kDi = 0xf3;
    const Bytes careless{0x32, 0xc0, 0x50, kEi, 0xc9};
    // It counts BC down from 4000, which takes 12 frames, and only then clears the request.
    const Bytes slow{0x01, 0x00, 0x40, 0x32, 0xc0, 0x50, 0x0b, 0x78, 0xb1, 0x20,
                     0xf8, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50, kEi,  0xc9};
    for (const board::Timing timing : test::kBothTimings) {
        const auto warnings = [&](u8 first, const Bytes& handler) {
            board::Machine machine = with_handler(first, handler, timing);
            return warnings_in(machine, 100);
        };
        EXPECT_THAT(warnings(kEi, careless), ElementsAre(HasSubstr("never cleared, so the handler at 0038")));
        EXPECT_THAT(warnings(kDi, careless), IsEmpty());
        EXPECT_THAT(warnings(kEi, {0xc9}), IsEmpty());
        EXPECT_THAT(warnings(kEi, slow), IsEmpty());
    }
}

TEST(FaultWatch, FindsNothingInTheBuiltInGame) {
    board::Machine machine = launch({.roms = "builtin"}).machine;
    EXPECT_THAT(warnings_in(machine, 5000), IsEmpty());
}

}  // namespace
}  // namespace waka::replay
