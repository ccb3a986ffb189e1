// The quick way to run instructions, against the plain one that the vectors and libz80ex check.

#include <gtest/gtest.h>

#include <memory>
#include <random>

#include "test_cpu.hpp"
#include "z80/disassembler.hpp"
#include "z80/threaded/predecoded.hpp"
#include "z80_checker/plain_machine.hpp"

namespace waka::z80 {
namespace {

Registers random_registers(std::mt19937& random) {
    Registers r;
    for (u8* byte :
         {&r.a, &r.f, &r.b, &r.c, &r.d, &r.e, &r.h, &r.l, &r.ixh, &r.ixl, &r.iyh, &r.iyl, &r.i, &r.r})
        *byte = random();
    for (u16* pair : {&r.sp, &r.pc, &r.wz, &r.af_alt, &r.bc_alt, &r.de_alt, &r.hl_alt}) *pair = random();
    r.iff2 = random() % 2 == 0;
    r.last_op = random() % 2 == 0 ? kSetFlags : 0;
    return r;
}

TEST(ThreadedRun, RunsEveryOpcodeAsTheCpuDoes) {
    std::mt19937 random(80);
    TestCpu plain({});
    z80_checker::PlainMachine threaded;
    std::ranges::generate(plain.bus.memory, [&] { return static_cast<u8>(random()); });
    threaded.memory = plain.bus.memory;
    for (const Bytes& prefixes : std::vector<Bytes>{{}, {}, {}, {}, {0xdd}, {0xfd}, {0xfd, 0xdd}}) {
        for (Bytes code : every_opcode(random())) {
            code.insert(code.begin(), prefixes.begin(), prefixes.end());
            plain.regs = threaded.registers = random_registers(random);
            plain.regs.pc = threaded.registers.pc = 0x100 + random() % 0xfe00;
            u16 address = plain.regs.pc;
            for (const u8 byte : code) {
                plain.bus.memory[address] = threaded.memory[address] = byte;
                ++address;
            }
            threaded.predecode(plain.regs.pc, 16);
            const bool is_run_of_prefixes = is_index_prefix(code[0]) && is_index_prefix(code[1]);
            ASSERT_EQ(threaded.form_at(plain.regs.pc) == kNoForm, is_run_of_prefixes) << hex_of(code);
            plain.step();
            threaded.clock = 0;
            threaded.run_until(0);
            ASSERT_EQ(threaded.registers, plain.regs) << hex_of(code);
            ASSERT_EQ(threaded.clock, plain.bus.t_states()) << hex_of(code);
            ASSERT_TRUE(threaded.memory == plain.bus.memory) << hex_of(code);
        }
    }
}

TEST(ThreadedRun, FollowsCodeThatRewritesItself) {
    for (u32 seed = 0; seed < 200; ++seed) {
        // Stores of random bytes, each aimed a little ahead of itself, among random bytes.
        std::mt19937 random(seed);
        TestCpu plain({});
        for (u16 at = 0x100; at < 0x400; at += 12) {
            const u16 target = at + 5 + random() % 12;
            std::generate_n(&plain.bus.memory[at], 12,
                            [&] { return random() % 3 == 0 ? 0xdd : random() % 0xc0; });
            std::ranges::copy(
                Bytes{0x3e, static_cast<u8>(random()), 0x32, low_byte(target), high_byte(target)},
                &plain.bus.memory[at]);
        }
        const auto threaded = std::make_unique<z80_checker::PlainMachine>();
        threaded->memory = plain.bus.memory;
        threaded->predecode(0x100, 0x300);
        plain.regs = threaded->registers = {.sp = 0x8000, .pc = 0x100};
        threaded->run_until(1500);
        for (u64 clock = 0; clock < threaded->clock; clock += plain.bus.t_states()) plain.step();
        ASSERT_EQ(threaded->registers, plain.regs) << seed;
        ASSERT_TRUE(threaded->memory == plain.bus.memory) << seed;
    }
}

TEST(Forms, AreAsLongAsTheirDisassembly) {
    for (Bytes code : every_opcode(0)) {
        code.resize(4);
        const Form form = representative(form_of(code[0], code[1], code[3]));
        const int length = length_of(form) + (form == kIdlePrefix ? length_of(code[1]) : 0);
        EXPECT_EQ(length, disassemble(0, [&](u16 address) { return code.at(address); }).length)
            << hex_of(code);
    }
}

TEST(Predecoded, GivesNoFormToWhatMayRunPastTheEnd) {
    z80_checker::PlainMachine machine;
    std::ranges::copy(Bytes{0x3e, 0x01, 0x04, 0x04, 0x04, 0x01, 0x00}, &machine.memory[0x100]);
    machine.predecode(0x100, 7);
    EXPECT_EQ(machine.form_at(0x0ff), kNoForm);
    EXPECT_EQ(machine.form_at(0x100), 0x3e);
    EXPECT_EQ(machine.form_at(0x105), kNoForm);
}

}  // namespace
}  // namespace waka::z80
