#include "z80/disassembler.hpp"

#include <gtest/gtest.h>
#include <z80ex/z80ex_dasm.h>

#include "base/text.hpp"
#include "test_cpu.hpp"

namespace waka::z80 {
namespace {

using Flow = Instruction::Flow;

Instruction instruction_at_pc(const TestCpu& cpu, const NameAddress& name = {}) {
    return disassemble(
        cpu.regs.pc, [&cpu](u16 address) { return cpu.bus.memory[address]; }, name);
}

Bytes with_operands(Bytes code) {
    code.insert(code.end(), {0x45, 0x23});
    return code;
}

/// libz80ex_dasm's text for the instruction at PC, respelt in our syntax.
std::string library_text(TestCpu& cpu) {
    std::array<char, 64> buffer{};
    int ignored = 0;
    const auto read = [](u16 address, void* bus) {
        return static_cast<z80_checker::RecordingBus*>(bus)->memory[address];
    };
    z80ex_dasm(buffer.data(), buffer.size(), 0, &ignored, &ignored, read, cpu.regs.pc, &cpu.bus);
    std::string text = lower_case(buffer.data());
    const std::vector<std::pair<std::string, std::string>> spellings = {
        {"#", "$"},           {"#", "$"},           {"0x", "$"},          {"jp hl", "jp (hl)"},
        {"jp ix", "jp (ix)"}, {"jp iy", "jp (iy)"}, {"ld_r_a", "ld r,a"}, {"ld_a_i", "ld a,i"},
        {"ld_a_r", "ld a,r"}, {"in_f ", "in f,"}};
    for (const auto& [theirs, ours] : spellings) {
        if (const auto at = text.find(theirs); at != std::string::npos) text.replace(at, theirs.size(), ours);
    }
    // `ld b,rlc (ix+5)` is our `rlc (ix+5),b`.
    const bool copies = text.starts_with("ld ") && text.find(' ', 3) != std::string::npos;
    return copies ? text.substr(5) + "," + text[3] : text;
}

TEST(Disassembler, AgreesWithLibz80exOnEveryOpcode) {
    for (const Bytes& code : every_opcode(0x05)) {
        TestCpu cpu(with_operands(code));
        const Instruction instruction = instruction_at_pc(cpu);
        std::string expected = library_text(cpu);
        if (expected == "nop*" && code[0] == 0xed) {
            expected = fmt::format("db $ed,${:02x}", code[1]);
        } else if (expected == "nop*") {  // the library lists a prefix that has no effect on its own
            ++cpu.regs.pc;
            expected = library_text(cpu);
        } else if (expected == "reti" && code[1] != 0x4d) {  // peripherals know only ED 4D as RETI
            expected = "retn";
        }
        EXPECT_EQ(instruction.text, expected) << hex_of(code);
    }
}

TEST(Disassembler, LengthFlowAndTargetForetellWhatTheCpuDoes) {
    for (const Bytes& code : every_opcode(0xfb)) {
        SCOPED_TRACE(hex_of(code));
        int times_taken = 0;
        Instruction instruction;
        // Between them, these two states take and skip every conditional branch.
        for (const u8 flags : {0x00, 0xff}) {
            const u8 b = flags == 0 ? 1 : 2;
            TestCpu cpu(with_operands(code),
                        {.b = b, .h = 0x40, .a = 1, .f = flags, .sp = 0x8000, .pc = 0x1000});
            instruction = instruction_at_pc(cpu);
            cpu.step();
            const auto from_code = [](const auto& cycle) { return high_byte(cycle.address) == 0x10; };
            EXPECT_EQ(instruction.length, std::ranges::count_if(cpu.bus.cycles(), from_code));
            EXPECT_EQ(instruction.flow == Flow::Halt, cpu.regs.halted);
            if (cpu.regs.pc == 0x1000 + instruction.length) continue;
            ++times_taken;
            const Flow seen = cpu.regs.pc == 0x1000  ? Flow::Repeat
                              : cpu.regs.sp < 0x8000 ? Flow::Call
                              : cpu.regs.sp > 0x8000 ? Flow::Return
                                                     : Flow::Jump;
            EXPECT_EQ(instruction.flow, seen);
            const bool has_target = seen == Flow::Call || (seen == Flow::Jump && code.back() != 0xe9);
            EXPECT_EQ(instruction.target, has_target ? std::optional(cpu.regs.pc) : std::nullopt);
        }
        if (instruction.flow == Flow::Repeat) continue;
        const bool branches = instruction.flow != Flow::Next && instruction.flow != Flow::Halt;
        EXPECT_EQ(times_taken, instruction.conditional ? 1 : branches ? 2 : 0);
    }
}

TEST(Disassembler, SpellsSignsPrefixRunsAndNames) {
    struct Case {
        Bytes code;
        const char* text;
    };
    const std::vector<Case> cases = {
        {{0xdd, 0x36, 0x80, 0x01}, "ld (ix-$80),$01"},
        {{0xfd, 0xcb, 0xff, 0xc1}, "set 0,(iy-$01),c"},
        {{0xdd, 0xdd, 0xfd, 0x23}, "inc iy"},
        {{0xdd, 0xed, 0x6b, 0x00, 0x40}, "ld hl,($4000)"},
        {{0x18, 0x05}, "jr $0006"},
        {{0xfd, 0x10, 0xfd}, "djnz $ffff"},
        {{0x3a, 0x00, 0x4e}, "ld a,(score)"},
        {{0x21, 0x00, 0x4e}, "ld hl,score"},
        {{0xc4, 0x00, 0x00}, "call nz,reset"},
        {{0x01, 0x00, 0x00}, "ld bc,$0000"},
    };
    const auto name = [](u16 address) { return address == 0x4e00 ? "score" : address == 0 ? "reset" : ""; };
    for (const Case& c : cases) {
        // Starting at the top of memory also tries the wrap to address 0.
        const Instruction instruction = instruction_at_pc(TestCpu(c.code, {.pc = 0xffff}), name);
        EXPECT_EQ(instruction.text, c.text);
        EXPECT_EQ(instruction.length, c.code.size()) << c.text;
    }
}

TEST(Disassembler, EndsEvenIfAllOfMemoryIsPrefixes) {
    EXPECT_EQ(disassemble(0, [](u16) -> u8 { return 0xfd; }).text, "db $fd");
}

}  // namespace
}  // namespace waka::z80
