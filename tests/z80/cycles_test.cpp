#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "test_cpu.hpp"

namespace waka::z80 {
namespace {

using z80_checker::MachineCycle;

std::string accesses_of(const TestCpu& cpu) {
    std::vector<std::string> accesses;
    for (const MachineCycle& cycle : cpu.bus.cycles()) {
        if (cycle.kind == MachineCycle::Kind::Idle) continue;
        accesses.push_back(fmt::format("{}:{:04x}={:02x}", cycle.start, cycle.address, cycle.data));
    }
    return fmt::format("{}", fmt::join(accesses, " "));
}

TEST(Z80Cycles, EachKindOfInstructionRunsTheManualsMachineCycles) {
    struct Case {
        const char* name;
        Bytes code;
        const char* cycles;
        int t_states;
    };
    // Z is set, carry is clear, BC is 0202, and A differs from (HL).
    const std::vector<Case> cases = {
        {"add a,b", {0x80}, "F", 4},
        {"exx", {0xd9}, "F", 4},
        {"jp (hl)", {0xe9}, "F", 4},
        {"inc bc", {0x03}, "F+2", 6},
        {"ld sp,hl", {0xf9}, "F+2", 6},
        {"add hl,de", {0x19}, "F+7", 11},
        {"cp n", {0xfe}, "F R", 7},
        {"ld a,(de)", {0x1a}, "F R", 7},
        {"ld (bc),a", {0x02}, "F W", 7},
        {"ld (hl),n", {0x36}, "F R W", 10},
        {"dec (hl)", {0x35}, "F R+1 W", 11},
        {"ld de,nn", {0x11}, "F R R", 10},
        {"jp nz", {0xc2}, "F R R", 10},
        {"pop af", {0xf1}, "F R R", 10},
        {"ret", {0xc9}, "F R R", 10},
        {"ret nz", {0xc0}, "F+1", 5},
        {"ret z", {0xc8}, "F+1 R R", 11},
        {"ld a,(nn)", {0x3a}, "F R R R", 13},
        {"ld (nn),a", {0x32}, "F R R W", 13},
        {"ld hl,(nn)", {0x2a}, "F R R R R", 16},
        {"ld (nn),hl", {0x22}, "F R R W W", 16},
        {"push bc", {0xc5}, "F+1 W W", 11},
        {"rst", {0xef}, "F+1 W W", 11},
        {"call", {0xcd}, "F R R+1 W W", 17},
        {"call z", {0xcc}, "F R R+1 W W", 17},
        {"call c", {0xdc}, "F R R", 10},
        {"jr", {0x18}, "F R+5", 12},
        {"jr nz", {0x20}, "F R", 7},
        {"djnz", {0x10}, "F+1 R+5", 13},
        {"ex (sp),hl", {0xe3}, "F R R+1 W W+2", 19},
        {"in a,(n)", {0xdb}, "F R I", 11},
        {"out (n),a", {0xd3}, "F R O", 11},
        {"rlc b", {0xcb, 0x00}, "F F", 8},
        {"bit 0,(hl)", {0xcb, 0x46}, "F F R+1", 12},
        {"set 0,(hl)", {0xcb, 0xc6}, "F F R+1 W", 15},
        {"neg", {0xed, 0x44}, "F F", 8},
        {"undefined", {0xed, 0x00}, "F F", 8},
        {"ld a,r", {0xed, 0x5f}, "F F+1", 9},
        {"ld i,a", {0xed, 0x47}, "F F+1", 9},
        {"sbc hl,bc", {0xed, 0x42}, "F F+7", 15},
        {"in d,(c)", {0xed, 0x50}, "F F I", 12},
        {"out (c),d", {0xed, 0x51}, "F F O", 12},
        {"reti", {0xed, 0x4d}, "F F R R", 14},
        {"rld", {0xed, 0x6f}, "F F R+4 W", 18},
        {"ld bc,(nn)", {0xed, 0x4b}, "F F R R R R", 20},
        {"ld (nn),sp", {0xed, 0x73}, "F F R R W W", 20},
        {"ldi", {0xed, 0xa0}, "F F R W+2", 16},
        {"lddr", {0xed, 0xb8}, "F F R W+7", 21},
        {"cpd", {0xed, 0xa9}, "F F R+5", 16},
        {"cpir", {0xed, 0xb1}, "F F R+10", 21},
        {"ini", {0xed, 0xa2}, "F F+1 I W", 16},
        {"indr", {0xed, 0xba}, "F F+1 I W+5", 21},
        {"outd", {0xed, 0xab}, "F F+1 R O", 16},
        {"otir", {0xed, 0xb3}, "F F+1 R O+5", 21},
        {"inc ix", {0xdd, 0x23}, "F F+2", 10},
        {"ld a,(iy+d)", {0xfd, 0x7e}, "F F R+5 R", 19},
        {"inc (ix+d)", {0xdd, 0x34}, "F F R+5 R+1 W", 23},
        {"ld (ix+d),n", {0xdd, 0x36}, "F F R R+2 W", 19},
        {"bit 0,(ix+d)", {0xdd, 0xcb, 0x00, 0x46}, "F F R R+2 R+1", 20},
        {"res 0,(ix+d)", {0xdd, 0xcb, 0x00, 0x86}, "F F R R+2 R+1 W", 23},
        {"prefixes, then neg", {0xdd, 0xfd, 0xed, 0x44}, "F F F F", 16},
    };
    for (const Case& c : cases) {
        SCOPED_TRACE(c.name);
        TestCpu cpu(c.code, {.b = 2, .a = 1, .c = 2, .f = 0x40, .sp = 0x8000, .pc = 0x1000});
        cpu.step();
        EXPECT_EQ(cpu.bus.pattern(), c.cycles);
        EXPECT_EQ(cpu.bus.t_states(), c.t_states);
    }
}

TEST(Z80Cycles, WordsGoLowByteFirstExceptOntoTheStack) {
    const std::vector<std::pair<Bytes, const char*>> cases = {
        {{0x22, 0xff, 0xff}, "0:1000=22 4:1001=ff 7:1002=ff 10:ffff=34 13:0000=12"},
        {{0xe5}, "0:1000=e5 5:7fff=12 8:7ffe=34"},
        {{0xe3}, "0:1000=e3 4:8000=00 7:8001=00 11:8001=12 14:8000=34"},
    };
    for (const auto& [code, accesses] : cases) {
        TestCpu cpu(code, {.h = 0x12, .l = 0x34, .sp = 0x8000, .pc = 0x1000});
        cpu.step();
        EXPECT_EQ(accesses_of(cpu), accesses);
    }
}

TEST(Z80Cycles, AStretchedAccessDelaysTheLaterOnesAndChangesNothingElse) {
    TestCpu plain({0x2a, 0x00, 0x40});  // ld hl,($4000)
    plain.bus.memory[0x4001] = 0x5a;
    TestCpu stretched = plain;
    // As on the board: RAM makes a read wait if it starts in an even T-state.
    stretched.bus.waits = [](const MachineCycle& cycle) {
        return cycle.address >= 0x4000 && cycle.start % 2 == 0 ? 1 : 0;
    };
    plain.step();
    stretched.step();
    EXPECT_EQ(accesses_of(plain), "0:1000=2a 4:1001=00 7:1002=40 10:4000=00 13:4001=5a");
    EXPECT_EQ(accesses_of(stretched), "0:1000=2a 4:1001=00 7:1002=40 10:4000=00 14:4001=5a");
    EXPECT_EQ(stretched.bus.t_states(), 18);
    EXPECT_EQ(stretched.regs, plain.regs);
}

TEST(Z80Cycles, OnlyOpcodeFetchesCountRAndBit7Stays) {
    const std::vector<std::pair<Bytes, u8>> cases = {{{0x01}, 0x80},
                                                     {{0xcb, 0x00}, 0x81},
                                                     {{0xdd, 0xcb, 0x00, 0x06}, 0x81},
                                                     {{0xdd, 0xfd, 0xdd, 0x00}, 0x83}};
    for (const auto& [code, r_after] : cases) {
        TestCpu cpu(code, {.r = 0xff});
        cpu.step();
        EXPECT_EQ(cpu.regs.r, r_after) << hex_of(code);
    }
}

}  // namespace
}  // namespace waka::z80
