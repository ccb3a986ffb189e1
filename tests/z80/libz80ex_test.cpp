// Every opcode from seeded states, against an independent CPU. quirks_test.cpp covers what is excused here.

#include <gtest/gtest.h>

#include <random>

#include "test_cpu.hpp"
#include "z80_checker/z80ex_machine.hpp"

namespace waka::z80 {
namespace {

constexpr int kStatesPerOpcode = 24;
constexpr u8 kHiddenFlags = 0x28;

class AgainstLibz80ex : public testing::Test {
protected:
    AgainstLibz80ex() {
        std::ranges::generate(ours_.bus.memory, [this] { return some_byte(); });
        theirs_.memory = ours_.bus.memory;
        ours_.bus.input = [this](u16) { return theirs_.input; };
    }

    /// Carries, zeros and ends of counts are far commoner than chance would make them.
    u8 some_byte() {
        constexpr std::array<u8, 8> kEdges = {0x00, 0x00, 0x01, 0x0f, 0x7f, 0x80, 0x9a, 0xff};
        return random_() % 3 == 0 ? kEdges[random_() % kEdges.size()] : static_cast<u8>(random_());
    }

    u16 some_word() {
        const u8 high = some_byte();
        return word(high, some_byte());
    }

    void place(const Bytes& code) {
        u16 address = ours_.regs.pc;
        for (const u8 byte : code) {
            ours_.bus.memory[address] = theirs_.memory[address] = byte;
            ++address;
        }
    }

    /// Both end at a random PC, having jumped there, which is the only way to give the library a known WZ.
    void start_anywhere() {
        Registers& r = ours_.regs;
        r = {};
        for (u8* byte :
             {&r.a, &r.f, &r.b, &r.c, &r.d, &r.e, &r.h, &r.l, &r.ixh, &r.ixl, &r.iyh, &r.iyl, &r.i, &r.r}) {
            *byte = some_byte();
        }
        for (u16* pair : {&r.sp, &r.pc, &r.af_alt, &r.bc_alt, &r.de_alt, &r.hl_alt}) *pair = some_word();
        r.im = random_() % 3;
        r.iff2 = random_() % 2 == 0;
        r.iff1 = r.iff2 && random_() % 4 != 0;
        theirs_.load(r);
        theirs_.input = some_byte();
        place({0xc3, some_byte(), some_byte()});
        ours_.step();
        theirs_.step();
        theirs_.outputs.clear();
    }

    void expect_same(int their_t_states, u8 excused_flags = 0) {
        Registers got = ours_.regs;
        Registers expected = theirs_.registers();
        got.wz = got.last_op = 0;
        got.f &= ~excused_flags;
        expected.f &= ~excused_flags;
        std::vector<std::pair<u16, u8>> outputs;
        for (const auto& cycle : ours_.bus.cycles()) {
            if (cycle.kind == z80_checker::MachineCycle::Kind::Out)
                outputs.emplace_back(cycle.address, cycle.data);
        }
        EXPECT_EQ(got, expected);
        EXPECT_EQ(ours_.bus.t_states(), their_t_states);
        EXPECT_EQ(outputs, std::exchange(theirs_.outputs, {}));
        EXPECT_TRUE(ours_.bus.memory == theirs_.memory) << "memory differs";
    }

    /// BIT n,(HL) copies bits 13 and 11 of WZ into F.
    void expect_same_wz() {
        place({0xcb, 0x46});
        ours_.step();
        theirs_.step();
        EXPECT_EQ(ours_.regs.f & kHiddenFlags, theirs_.registers().f & kHiddenFlags) << "WZ differs";
    }

    void compare_instruction(Bytes code) {
        SCOPED_TRACE(hex_of(code));
        const u8 last = code.back();
        const bool extended = code.size() >= 2 && code[code.size() - 2] == 0xed;
        const bool sets_carry = !extended && (last | 8) == 0x3f && std::ranges::count(code, 0xcb) == 0;
        code.insert(code.end(), {some_byte(), some_byte()});
        start_anywhere();
        place(code);
        const u16 opcode_address = ours_.regs.pc + code.size() - 4;
        ours_.step();
        const bool repeats = extended && (last & 0xf4) == 0xb0 && ours_.regs.pc == opcode_address;
        const bool repeats_on_port = repeats && (last & 2) != 0;
        const u8 excused = repeats_on_port ? 0x3c : repeats || sets_carry ? kHiddenFlags : 0;
        expect_same(theirs_.step(), excused);
        const bool reads_into_bc = extended && (last | 8) == 0x48;
        if (!ours_.regs.halted && !repeats_on_port && !reads_into_bc) expect_same_wz();
    }

    std::mt19937 random_{1980};
    TestCpu ours_{{}};
    z80_checker::Z80exMachine theirs_;
};

TEST_F(AgainstLibz80ex, EveryOpcodeAgrees) {
    for (int state = 0; state < kStatesPerOpcode; ++state) {
        for (const Bytes& code : every_opcode(some_byte() & 0xfe)) {
            compare_instruction(code);
            if (HasFailure()) return;
        }
    }
}

TEST_F(AgainstLibz80ex, EveryOpcodeAgreesAfterARunOfPrefixes) {
    for (Bytes code : every_opcode(0x05)) {
        if (code.front() == 0xcb) continue;  // a prefix would make it another page
        for (auto count = 1 + random_() % 3; count > 0; --count)
            code.insert(code.begin(), random_() % 2 == 0 ? 0xdd : 0xfd);
        compare_instruction(code);
        if (HasFailure()) return;
    }
}

TEST_F(AgainstLibz80ex, InterruptsAgreeInEveryMode) {
    for (int state = 0; state < 600 && !HasFailure(); ++state) {
        start_anywhere();
        if (state % 2 == 0) {
            place({0x76});
            ours_.step();
            theirs_.step();
        }
        if (ours_.regs.iff1) {
            ours_.bus.vector = theirs_.vector = some_byte() | (ours_.regs.im == 0 ? 0xc7 : 0);
            ours_.step_with_int_low();
            expect_same(theirs_.interrupt());
        } else {
            ours_.bus.nmi(ours_.regs);
            expect_same(theirs_.nmi());
        }
        expect_same_wz();
    }
}

}  // namespace
}  // namespace waka::z80
