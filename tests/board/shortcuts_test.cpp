// Every shortcut must give what running each cycle gives: the state, the picture, its checksum and the sound.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "harness/programs.hpp"
#include "media/frame_trace.hpp"

namespace waka::board {
namespace {

/// Runs an image with shortcuts, with shortcuts and no outputs, and step by step as a debugger does,
/// against a run with none. Gives the share of the time that was skipped.
double expect_shortcuts_change_nothing(const RomImage& image, Timing timing, int frames) {
    constexpr Outputs kAll{.picture = true, .sound = true};
    Machine plain = test::machine_for(image, timing, kAll);
    Machine quick = plain, stepped = plain, silent = plain;
    plain.set_every_cycle(true);
    silent.set_outputs({});
    media::FrameTracer plain_tracer(plain), quick_tracer(quick);
    std::mt19937 random(frames);
    for (int frame = 0; frame < frames && !testing::Test::HasFailure(); ++frame) {
        SCOPED_TRACE(testing::Message() << name_of(timing) << " timing, frame " << frame);
        const auto buttons = static_cast<Buttons>(random());
        for (Machine* machine : {&plain, &quick, &stepped, &silent}) machine->set_buttons(buttons);
        for (Machine* machine : {&plain, &quick, &silent}) machine->run_frame();
        for (int steps = 1; !stepped.step().ended_frame; ++steps) {
            if (steps % 1000 == 0) stepped.picture();
        }
        EXPECT_TRUE(silent.state() == plain.state());
        EXPECT_EQ(quick_tracer.trace(quick).line(), plain_tracer.trace(plain).line());
        for (Machine* machine : {&quick, &stepped}) {
            EXPECT_TRUE(machine->state() == plain.state());
            EXPECT_TRUE(machine->picture().cells == plain.picture().cells);
            EXPECT_TRUE(std::ranges::equal(machine->samples(), plain.samples()));
        }
    }
    EXPECT_EQ(plain.skipped_t_states(), 0U);
    return static_cast<double>(quick.skipped_t_states()) / static_cast<double>(quick.state().clock);
}

TEST(Shortcuts, ChangeNothingOnKitsThatMoveSpritesOrSwitchArt) {
    for (const Kit* kit :
         {&kAliBabaKit, &kBirdiyKit, &kSuperAbcKit, &kTwinKit, &kBigBucksKit, &kPonpokoKit}) {
        SCOPED_TRACE(kit->name);
        for (const Timing timing : test::kBothTimings)
            expect_shortcuts_change_nothing(test::random_image(3, kit), timing, 6);
    }
}

/// The busy program's start-up and handler, with `body` as an endless loop after `before`.
RomImage looping(const Bytes& body, u32 seed, const Bytes& before = {}) {
    RomImage image = test::busy_image(seed);
    Bytes code = before;
    code.insert(code.end(), body.begin(), body.end());
    code.insert(code.end(), {0xc3, static_cast<u8>(0x80 + before.size()), 0x00});
    std::ranges::copy(code, &image.program[0x80]);
    return image;
}

/// Things that a loop may do while it seems to wait. Most leave the registers as they were.
const std::vector<Bytes> kLoopPieces{
    {0x00},                                                              // nop
    {0x76},                                                              // halt
    {0xf3, 0xfb},                                                        // di; ei
    {0x3a, 0x00, 0x4d},                                                  // poll RAM
    {0x3a, 0x00, 0x50, 0x32, 0x44, 0x41},                                // show an input
    {0x3e, 0x00},                                                        // 7 T, which changes the bus phase
    {0x32, 0xc0, 0x50},                                                  // feed the watchdog
    {0xf5, 0xf1},                                                        // push af; pop af
    {0x04},                                                              // count in a register
    {0x21, 0x10, 0x4c, 0x34, 0xaf},                                      // count in RAM
    {0xed, 0x5f, 0xaf},                                                  // read R and forget it
    {0xed, 0x5f, 0xe6, 0x7f, 0x20, 0x04, 0x21, 0x11, 0x4c, 0x34, 0xaf},  // count the times that R is 0
    {0xaf, 0xed, 0x4f},                                                  // set R
    {0xaf, 0x32, 0x00, 0x50, 0x3c, 0x32, 0x00, 0x50},                    // interrupt off and on
    {0xaf, 0x32, 0x01, 0x50, 0x3c, 0x32, 0x01, 0x50},                    // sound off and on
    {0x3e, 0x01, 0x32, 0x03, 0x50, 0xaf, 0x32, 0x03, 0x50},              // flip and back
    {0x3e, 0x07, 0x32, 0x10, 0x42, 0xaf, 0x32, 0x10, 0x42},              // a tile and back
    {0x3e, 0x64, 0x32, 0x64, 0x50, 0xaf, 0x32, 0x64, 0x50},              // a sprite and back
    {0x3e, 0x09, 0x32, 0x55, 0x50, 0x32, 0x52, 0x50},                    // the same note again
    {0x3e, 0x09, 0x32, 0x43, 0x50},                                      // hold an accumulator down
    {0x3e, 0x05, 0xd3, 0x00},                                            // the vector
};

TEST(Shortcuts, ChangeNothingInLoopsThatOnlyLookIdle) {
    std::mt19937 random(8);
    int skipped = 0;
    for (u32 seed = 0; seed < 3 * kLoopPieces.size(); ++seed) {
        SCOPED_TRACE(seed);
        Bytes body = kLoopPieces[seed % kLoopPieces.size()];
        for (std::size_t more = seed / kLoopPieces.size(); more > 0; --more) {
            const Bytes& piece = kLoopPieces[random() % kLoopPieces.size()];
            body.insert(body.end(), piece.begin(), piece.end());
        }
        for (const Timing timing : test::kBothTimings) {
            if (expect_shortcuts_change_nothing(looping(body, seed), timing, 5) > 0.5) ++skipped;
        }
    }
    EXPECT_GT(skipped, 30) << "the test means little unless many of its loops are skipped";
}

TEST(Shortcuts, SkipALoopThatPollsThroughAPointer) {
    const Bytes set_up{0x21, 0xc0, 0x4c, 0x22, 0x82, 0x4c, 0x36, 0xff};
    const Bytes loop{0x2a, 0x82, 0x4c, 0x7e, 0xa7, 0xfa, 0x88, 0x00};  // ld hl,(4c82); ld a,(hl); and a; jp m
    for (const Timing timing : test::kBothTimings) {
        EXPECT_GT(expect_shortcuts_change_nothing(looping(loop, 0, set_up), timing, 20), 0.97);
    }
}

TEST(Shortcuts, SkipALoopWithALongBodyOrInRam) {
    const Bytes copy_a_loop_to_ram{0x21, 0x18, 0xfe, 0x22, 0x00, 0x4e, 0xc3, 0x00, 0x4e};  // jr to itself
    for (const Timing timing : test::kBothTimings) {
        EXPECT_GT(expect_shortcuts_change_nothing(looping(Bytes(20, 0x00), 0), timing, 20), 0.9);
        EXPECT_GT(expect_shortcuts_change_nothing(looping(copy_a_loop_to_ram, 0), timing, 20), 0.9);
    }
}

TEST(Shortcuts, SkipALoopThatSharesItsStartWithAnInnerOne) {
    // scan: ld a,(hl); inc hl; djnz scan; ld hl,4e10; ld b,8
    const Bytes loop{0x7e, 0x23, 0x10, 0xfc, 0x21, 0x10, 0x4e, 0x06, 0x08};
    for (const Timing timing : test::kBothTimings)
        EXPECT_GT(expect_shortcuts_change_nothing(looping(loop, 0), timing, 20), 0.85);
}

TEST(Shortcuts, ChangeNothingInInstructionsThatCrossTheEndOfRom) {
    const std::vector<Bytes> instructions{{0x21, 0x34, 0x12},       {0xdd, 0x21, 0x34, 0x12},
                                          {0xdd, 0x01, 0x34, 0x12}, {0xfd, 0xed, 0x4b, 0x34, 0x12},
                                          {0xdd, 0xcb, 0x01, 0x07}, {0xdd, 0xfd, 0xdd, 0xfd, 0xdd, 0x23}};
    for (const Bytes& code : instructions) {
        for (std::size_t in_rom = 1; in_rom <= code.size(); ++in_rom) {
            for (const u8 page : {0x3f, 0xbf}) {
                RomImage image = test::with_code({0xc3, 0xf0, page});
                std::fill_n(&image.program[0x3ff0], 16, 0x00);
                std::copy_n(code.begin(), in_rom, &image.program[0x4000 - in_rom]);
                Machine quick = test::machine_for(image, Timing::Board);
                for (std::size_t at = in_rom; at < code.size(); ++at)
                    quick.poke(0x4000 + at - in_rom, code[at]);
                quick.poke(0x4010, 0x76);
                Machine plain = quick;
                plain.set_every_cycle(true);
                quick.run_frame();
                plain.run_frame();
                EXPECT_TRUE(quick.state() == plain.state()) << testing::PrintToString(code) << in_rom;
                EXPECT_TRUE(quick.state().cpu.halted);
            }
        }
    }
}

TEST(Shortcuts, ChangeNothingAroundMsPacmansTraps) {
    constexpr std::array kTraps{0x0038, 0x03b0, 0x1600, 0x2120, 0x3ff0,
                                0x3ff8, 0x3ff8, 0x3ff8, 0x8000, 0x97f0};
    constexpr std::array<u8, 4> kAccesses{0x3a, 0x2a, 0x32, 0x22};  // A or HL, from or to an address
    constexpr u16 kPatched = 0x0410;
    std::mt19937 random(1981);
    const auto near_a_trap = [&] { return kTraps[random() % kTraps.size()] + random() % 16 - 5; };
    for (u32 seed = 0; seed < 60; ++seed) {
        // The accesses end where the two maps differ, so that running on in the wrong one shows.
        Bytes code;
        const auto emit = [&](u8 opcode, u16 address) {
            code.insert(code.end(), {opcode, z80::low_byte(address), z80::high_byte(address)});
        };
        for (int access = 0; access < 3; ++access)
            emit(kAccesses[random() % kAccesses.size()], near_a_trap());
        if (seed % 2 == 0) emit(0xc3, near_a_trap());
        RomImage image = test::random_image(seed, &kMsPacmanKit);
        std::ranges::copy(code, &image.program[kPatched - code.size()]);

        Machine quick = test::machine_for(image, test::kBothTimings[seed / 2 % 2]);
        State start = quick.state();
        start.cpu.pc = kPatched - code.size();
        quick.restore(start);
        Machine plain = quick;
        plain.set_every_cycle(true);
        quick.run_frame();
        plain.run_frame();
        EXPECT_TRUE(quick.state() == plain.state()) << seed;
    }
}

TEST(Shortcuts, ChangeNothingInProgramsThatWriteEverywhere) {
    for (u32 seed = 0; seed < 4; ++seed) {
        SCOPED_TRACE(seed);
        for (const Timing timing : test::kBothTimings)
            expect_shortcuts_change_nothing(test::busy_image(seed), timing, 55);
    }
}

TEST(Shortcuts, ChangeNothingInRandomBytesUnderAnyKit) {
    for (u32 seed = 0; seed < 12; ++seed) {
        SCOPED_TRACE(seed);
        RomImage image = test::random_image(seed, test::kAllKits[seed % 4]);
        std::ranges::replace(image.program, 0x76, 0x00);  // or most would soon halt for good
        for (const Timing timing : test::kBothTimings) expect_shortcuts_change_nothing(image, timing, 18);
    }
}

}  // namespace
}  // namespace waka::board
