// Where silicon and MAME part. The values are worked out from the rules in docs/accuracy.md.

#include <gtest/gtest.h>

#include "test_cpu.hpp"

namespace waka::z80 {
namespace {

Registers after(const Bytes& code, int steps, const Registers& initial, Quirks quirks, u8 input = 0) {
    TestCpu cpu(code, initial, quirks);
    cpu.bus.input = [input](u16) { return input; };
    cpu.bus.memory[initial.hl()] = input;
    for (int step = 0; step < steps; ++step) cpu.step();
    return cpu.regs;
}

TEST(Z80Quirks, ScfAndCcfKeepBits5And3OnlyIfTheLastInstructionLeftFAlone) {
    struct Case {
        const char* name;
        Bytes code;
        int steps;
        u8 silicon, mame;
    };
    // A is 0, so CP $28 leaves both bits in F and neither in A.
    const std::vector<Case> cases = {
        {"cp; scf", {0xfe, 0x28, 0x37}, 2, 0x00, 0x28},
        {"cp; ccf", {0xfe, 0x28, 0x3f}, 2, 0x00, 0x28},
        {"cp; nop; scf", {0xfe, 0x28, 0x00, 0x37}, 3, 0x28, 0x28},
        {"cp; push af; pop af; ccf", {0xfe, 0x28, 0xf5, 0xf1, 0x3f}, 4, 0x28, 0x28},
        {"cp; ex af,af' twice; scf", {0xfe, 0x28, 0x08, 0x08, 0x37}, 4, 0x28, 0x28},
        {"ld a,$20; cp $08; scf", {0x3e, 0x20, 0xfe, 0x08, 0x37}, 3, 0x20, 0x28},
    };
    for (const Case& c : cases) {
        SCOPED_TRACE(c.name);
        const Registers initial{.sp = 0x8000, .pc = 0x1000};
        EXPECT_EQ(after(c.code, c.steps, initial, Quirks::Silicon).f & 0x28, c.silicon);
        EXPECT_EQ(after(c.code, c.steps, initial, Quirks::Mame).f & 0x28, c.mame);
    }
}

TEST(Z80Quirks, ABlockInstructionThatRepeatsShowsItsAddressInF) {
    for (const u8 opcode : {0xb0, 0xb1, 0xb2, 0xb3, 0xb8, 0xb9, 0xba, 0xbb}) {
        for (const u16 address : {0x1000, 0x0800, 0x2000, 0x2fff}) {
            SCOPED_TRACE(fmt::format("ed {:02x} at {:04x}", opcode, address));
            const Registers initial{.b = 3, .d = 0x50, .h = 0x40, .a = 0x0b, .pc = address};
            const u8 single = opcode & ~0x10;
            EXPECT_EQ(after({0xed, opcode}, 1, initial, Quirks::Silicon).f & 0x28, high_byte(address) & 0x28);
            EXPECT_EQ(after({0xed, opcode}, 1, initial, Quirks::Mame).f,
                      after({0xed, single}, 1, initial, Quirks::Mame).f);
        }
    }
}

TEST(Z80Quirks, ABlockInputThatRepeatsAdjustsHAndParityAndSetsWz) {
    struct Case {
        const char* name;
        u8 b, c, input;
        u8 silicon, mame;  // H, P/V, N and carry
    };
    constexpr auto kCases = std::to_array<Case>({
        {"no carry, B becomes 1", 0x02, 0x00, 0x00, 0x00, 0x04},
        {"no carry, B becomes 3", 0x04, 0x00, 0x00, 0x00, 0x00},
        {"carry and N, B becomes 10", 0x11, 0x7f, 0x80, 0x17, 0x13},
        {"carry and N, B becomes 4", 0x05, 0x7f, 0x80, 0x03, 0x13},
        {"carry, B becomes 0f", 0x10, 0x80, 0x7f, 0x15, 0x15},
        {"carry, B becomes 1", 0x02, 0x80, 0x7f, 0x05, 0x11},
    });
    for (const Case& c : kCases) {
        SCOPED_TRACE(c.name);
        const Registers initial{.b = c.b, .h = 0x40, .c = c.c, .pc = 0x1000};
        const Registers silicon = after({0xed, 0xb2}, 1, initial, Quirks::Silicon, c.input);
        const Registers mame = after({0xed, 0xb2}, 1, initial, Quirks::Mame, c.input);
        EXPECT_EQ(silicon.f & 0x17, c.silicon);
        EXPECT_EQ(mame.f & 0x17, c.mame);
        EXPECT_EQ(silicon.wz, 0x1001);
        EXPECT_EQ(mame.wz, initial.bc() + 1);
    }
}

TEST(Z80Quirks, WzAfterInputIntoBOrC) {
    const Registers initial{.b = 0x12, .c = 0x34, .pc = 0x1000};
    EXPECT_EQ(after({0xed, 0x40}, 1, initial, Quirks::Silicon, 0xff).wz, 0x1235);
    EXPECT_EQ(after({0xed, 0x48}, 1, initial, Quirks::Silicon, 0xff).wz, 0x1235);
    EXPECT_EQ(after({0xed, 0x40}, 1, initial, Quirks::Mame, 0xff).wz, 0xff35);
    EXPECT_EQ(after({0xed, 0x48}, 1, initial, Quirks::Mame, 0xff).wz, 0x1300);
}

TEST(Z80Quirks, AnInterruptStraightAfterLoadingIOrRClearsParity) {
    const auto parity_in_handler = [](u8 opcode, int steps, Quirks quirks) {
        TestCpu cpu({0xed, opcode, 0x00}, {.sp = 0x8000, .pc = 0x1000, .im = 1, .iff1 = true, .iff2 = true},
                    quirks);
        for (int step = 0; step < steps; ++step) cpu.step();
        cpu.step_with_int_low();
        return (cpu.regs.f & 0x04) != 0;
    };
    for (const u8 opcode : {0x57, 0x5f}) {
        EXPECT_FALSE(parity_in_handler(opcode, 1, Quirks::Silicon));
        EXPECT_TRUE(parity_in_handler(opcode, 2, Quirks::Silicon));
        EXPECT_TRUE(parity_in_handler(opcode, 1, Quirks::Mame));
    }
}

TEST(Z80Quirks, WzAfterEachKindOfInstructionThatSetsIt) {
    const std::vector<std::pair<Bytes, u16>> cases = {
        {{0x3a, 0xff, 0x4c}, 0x4d00},  // ld a,(nn): nn + 1
        {{0x32, 0xff, 0x4c}, 0xa500},  // ld (nn),a: A, and the low byte of nn + 1
        {{0x02}, 0xa535},              // ld (bc),a: likewise
        {{0x22, 0x00, 0x4c}, 0x4c01},  // ld (nn),hl
        {{0x09}, 0x4001},              // add hl,bc: the old HL + 1
        {{0xc2, 0x78, 0x56}, 0x5678},  // jp nz, even when not taken
        {{0x20, 0x10}, 0x7777},        // jr nz, not taken: unchanged
        {{0xdb, 0xff}, 0xa600},        // in a,(n): the port + 1
        {{0xd3, 0xff}, 0xa500},        // out (n),a: with no carry into the high byte
        {{0xdd, 0x7e, 0xfe}, 0xfffd},  // ld a,(ix-2): the address
        {{0xed, 0x6f}, 0x4001},        // rld: HL + 1
        {{0xed, 0xa1}, 0x7778},        // cpi: one more
        {{0xed, 0xa9}, 0x7776},        // cpd: one less
        {{0xed, 0xa3}, 0x1135},        // outi: the new BC + 1
        {{0xed, 0xb0}, 0x1001},        // ldir, repeating: its address + 1
    };
    for (const auto& [code, wz] : cases) {
        const Registers initial{.b = 0x12, .h = 0x40, .a = 0xa5, .c = 0x34, .pc = 0x1000, .wz = 0x7777};
        EXPECT_EQ(after(code, 1, initial, Quirks::Silicon).wz, wz) << hex_of(code);
    }
}

}  // namespace
}  // namespace waka::z80
