#include <gtest/gtest.h>

#include "test_cpu.hpp"

namespace waka::z80 {
namespace {

constexpr u8 kEi = 0xfb;
constexpr u8 kHalt = 0x76;

Registers listening(u8 mode) {
    return {.sp = 0x8000, .pc = 0x1000, .i = 0x3f, .im = mode, .iff1 = true, .iff2 = true};
}

TEST(Z80Interrupts, EachModePushesPcAndEntersItsHandler) {
    struct Case {
        const char* name;
        Quirks quirks;
        u8 mode, vector;
        u16 handler;
        const char* cycles;
        int t_states;
    };
    constexpr auto kCases = std::to_array<Case>({
        {"IM 0 runs a restart", Quirks::Silicon, 0, 0xd7, 0x0010, "A+1 W W", 13},
        {"MAME's IM 0 takes any byte for one", Quirks::Mame, 0, 0x2c, 0x0028, "A+1 W W", 13},
        {"IM 1 ignores the byte", Quirks::Silicon, 1, 0xd7, 0x0038, "A+1 W W", 13},
        {"IM 2", Quirks::Silicon, 2, 0xfa, 0x2211, "A+1 W W R R", 19},
        {"IM 2 uses bit 0 too", Quirks::Silicon, 2, 0xfb, 0x3322, "A+1 W W R R", 19},
        {"IM 2 reads on into the next page", Quirks::Mame, 2, 0xff, 0x7766, "A+1 W W R R", 19},
    });
    for (const Case& c : kCases) {
        SCOPED_TRACE(c.name);
        TestCpu cpu({}, listening(c.mode), c.quirks);
        std::ranges::copy(Bytes{0x11, 0x22, 0x33, 0x44, 0x55, 0x66, 0x77}, cpu.bus.memory.begin() + 0x3ffa);
        cpu.bus.vector = c.vector;
        cpu.step_with_int_low();
        EXPECT_EQ(cpu.regs.pc, c.handler);
        EXPECT_EQ(cpu.regs.wz, c.handler);
        EXPECT_EQ(cpu.top_of_stack(), 0x1000);
        EXPECT_EQ(cpu.regs.r, 1);
        EXPECT_FALSE(cpu.regs.iff1 || cpu.regs.iff2);
        EXPECT_EQ(cpu.bus.pattern(), c.cycles);
        EXPECT_EQ(cpu.bus.t_states(), c.t_states);
    }
}

TEST(Z80Interrupts, Mode0RunsAnyOpcodeWithoutAdvancingPc) {
    TestCpu cpu({}, listening(0));
    cpu.bus.vector = 0x3c;  // inc a
    cpu.step_with_int_low();
    EXPECT_EQ(cpu.regs.a, 1);
    EXPECT_EQ(cpu.regs.pc, 0x1000);
    EXPECT_EQ(cpu.regs.sp, 0x8000);
    EXPECT_EQ(cpu.bus.t_states(), 6);
}

TEST(Z80Interrupts, Mode2PushesBeforeItReadsTheTable) {
    TestCpu cpu({}, listening(2));
    cpu.regs.sp = 0x3f02;
    cpu.bus.vector = 0x00;
    cpu.step_with_int_low();
    EXPECT_EQ(cpu.regs.pc, 0x1000);
}

TEST(Z80Interrupts, IsTakenOnlyWhereTheCpuListens) {
    struct Case {
        const char* name;
        Bytes code;
        u16 return_address;
    };
    // INT is low throughout, and interrupts start off.
    const std::vector<Case> cases = {
        {"one instruction runs after EI", {kEi, 0x00}, 0x1002},
        {"a run of EIs holds it off", {kEi, kEi, kEi, 0x00}, 0x1004},
        {"DI straight after EI wins", {kEi, 0xf3, 0x00, kEi, 0x00}, 0x1005},
        {"a prefixed EI delays too", {0xdd, kEi, 0x00}, 0x1003},
        {"prefixes and their opcode are one instruction", {kEi, 0xdd, 0xfd, 0xdd, 0x23}, 0x1005},
        {"HALT returns to the address after it", {kEi, kHalt}, 0x1002},
        {"a block instruction resumes at itself", {kEi, 0xed, 0xb0}, 0x1001},
    };
    for (const Case& c : cases) {
        SCOPED_TRACE(c.name);
        TestCpu cpu(c.code, {.sp = 0x8000, .pc = 0x1000, .im = 1});
        for (int step = 0; step < 10 && cpu.regs.pc != 0x0038; ++step) cpu.step_with_int_low();
        EXPECT_EQ(cpu.regs.pc, 0x0038);
        EXPECT_EQ(cpu.top_of_stack(), c.return_address);
        EXPECT_FALSE(cpu.regs.halted);
    }
}

TEST(Z80Interrupts, HaltFetchesTheNextAddressWithoutRunningIt) {
    TestCpu cpu({kHalt, 0x3c});
    for (int step = 0; step < 5; ++step) cpu.step_with_int_low();
    EXPECT_TRUE(cpu.regs.halted);
    EXPECT_EQ(cpu.bus.pattern(), "F");
    EXPECT_EQ(cpu.bus.cycles().front().address, 0x1001);
    EXPECT_EQ(cpu.regs.r, 5);
    EXPECT_EQ(cpu.regs.a, 0);
}

TEST(Z80Interrupts, NmiEndsHaltAndRetnRestoresTheEnable) {
    TestCpu cpu({kHalt}, listening(1));
    std::ranges::copy(Bytes{0xed, 0x57, 0xed, 0x45}, cpu.bus.memory.begin() + 0x66);  // ld a,i; retn
    cpu.step();
    cpu.bus.nmi(cpu.regs);
    EXPECT_EQ(cpu.regs.pc, 0x0066);
    EXPECT_EQ(cpu.bus.pattern(), "F+1 W W");
    EXPECT_FALSE(cpu.regs.iff1 || cpu.regs.halted);
    cpu.step_with_int_low();
    EXPECT_EQ(cpu.regs.f & 0x04, 0x04) << "P/V shows IFF2";
    cpu.step_with_int_low();
    EXPECT_EQ(cpu.regs.pc, 0x1001);
    EXPECT_TRUE(cpu.regs.iff1);
}

TEST(Z80Interrupts, ResetKeepsTheWorkingRegisters) {
    Registers regs{.b = 1,
                   .a = 2,
                   .sp = 3,
                   .pc = 4,
                   .wz = 5,
                   .i = 6,
                   .r = 7,
                   .im = 2,
                   .iff1 = true,
                   .iff2 = true,
                   .halted = true,
                   .last_op = kAfterEi};
    regs.reset();
    EXPECT_EQ(regs, (Registers{.b = 1, .a = 2, .sp = 3}));
}

}  // namespace
}  // namespace waka::z80
