#include <gtest/gtest.h>

#include <random>

#include "board/fast/paged_bus.hpp"
#include "harness/programs.hpp"

namespace waka::board {
namespace {

constexpr std::size_t kRoomForEach = 16, kPerImage = 0x4000 / kRoomForEach - 1;

/// Leaves the operands as they are. Half of the words point into RAM.
void spell(const z80::idiom::Idiom& idiom, u8* at, std::mt19937& random) {
    for (const z80::Form form : idiom) {
        if (form == z80::kNoForm) return;
        const bool is_cb = z80::page_of(form) == z80::Page::Cb;
        const int prefixes = z80::page_of(form) == z80::Page::Plain ? 0 : 1, length = z80::length_of(form);
        at[0] = is_cb ? 0xcb : 0xdd;
        at[prefixes] = z80::opcode_of(form) + (is_cb ? random() % 6 : 0);
        if (length - prefixes == 3 && random() % 2 == 0) at[length - 1] = 0x4c + random() % 4;
        at += length;
    }
}

TEST(Idioms, RunAsTheirInstructionsDoWhereverTheFrameEnds) {
    const std::span all = FastRun::handlers().idioms;
    ASSERT_FALSE(all.empty());
    std::mt19937 random(21);
    for (std::size_t first = 0; first < all.size(); first += kPerImage) {
        const auto some = all.subspan(first, std::min(kPerImage, all.size() - first));
        RomImage image = test::random_image(first);
        for (std::size_t i = 0; i < some.size(); ++i)
            spell(some[i], &image.program[i * kRoomForEach], random);
        for (const Timing timing : test::kBothTimings) {
            Machine quick = test::machine_for(image, timing, {}), plain = quick;
            plain.set_every_cycle(true);
            State start = quick.state();
            for (u8& byte : std::span(start.ram).subspan(0xc00)) byte = random() % 2 == 0 ? 0 : random();
            for (std::size_t turn = 0; turn < 4 * some.size(); ++turn) {
                z80::Registers& r = start.cpu;
                for (u8* byte : {&r.a, &r.f, &r.b, &r.c, &r.d, &r.e, &r.h, &r.l, &r.ixh, &r.ixl, &r.r})
                    *byte = random();
                r.sp = random();
                if (turn % 2 == 0) std::tie(r.h, r.ixh, r.sp) = std::tuple(0x4d, 0x4e, 0x4f80);
                r.pc = turn / 4 * kRoomForEach;
                start.in_frame = true;
                start.sound.clock = start.clock = kFrameLength - 2 - random() % 60;
                for (Machine* machine : {&quick, &plain}) {
                    machine->restore(start);
                    machine->run_frame();
                }
                ASSERT_TRUE(quick.state() == plain.state()) << "idiom " << first + turn / 4;
            }
        }
    }
}

}  // namespace
}  // namespace waka::board
