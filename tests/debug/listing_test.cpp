#include <fmt/format.h>

#include <random>

#include "bench.hpp"

namespace waka::debug {
namespace {

/// The original's three habits, and a string that ends in 0. Only the first use of each is ever run.
// clang-format off
const Code kHabits{
    {0x0000, "31 c0 4f  c3 00 01"},
    {0x0010, "85 6f 3e 00 8c 67 7e c9"},                     // a helper: HL += A; ld a,(hl); ret
    {0x0020, "e1 87 d7 5f 23 56 eb e9"},                     // a table: pop hl; add a,a; rst 10h; ld e,a; inc hl; ld d,(hl); ex de,hl; jp (hl)
    {0x0028, "e1 46 23 4e 23 e5 c9"},                        // two bytes: pop hl; ld b,(hl); inc hl; ld c,(hl); inc hl; push hl; ret
    {0x0030, "e1 11 00 4c  01 03 00  18 27"},                // three bytes: pop hl; ld de,4c00; ld bc,3; jr 0060
    {0x0060, "ed b0 e9"},                                    // ldir; jp (hl)
    {0x0080, "e3 7e 23 b7 20 fb e3 c9"},                     // a string: ex (sp),hl; ld a,(hl); inc hl; or a; jr nz; ex (sp),hl; ret
    {0x0100, "ef c3 c3  f7 cd cd cd  cd 80 00 21 21 00"},
    {0x010d, "3e 01  e7  16 01  20 01  30 01"},              // ld a,1; rst 20h; dw 0116,0120,0130
    {0x0116, "ef 18 18  18 fe"},
    {0x0120, "3a 00 03  21 00 02  e9"},                      // ld a,(0300); ld hl,0200; jp (hl)
    {0x0130, "f7 c9 c9 c9  cd 80 00 3e 3e 3e 3e 00  76 18 fd"},
    {0x0200, "32 c0 50  18 fb"},
    {0x0300, "c9"},
};
// clang-format on

class Listing : public testing::Test {
protected:
    /// The source, once pasmo has made the same bytes of it.
    std::string source_of(ByteView program, std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"disasm", folder.write("program.bin", program).string(), "--set",
                                     "builtin", "--source"});
        return checked(flags, text_of(program));
    }

    std::string checked(const std::vector<std::string>& command, std::string_view program) {
        const test::Outcome listed = test::run_waka(command);
        EXPECT_EQ(listed.status, 0) << listed.err;
        const test::Outcome built = test::run_program(
            {"pasmo", folder.write("a.asm", listed.out).string(), (folder / "a.out").string()});
        EXPECT_EQ(built.status, 0) << built.err;
        EXPECT_TRUE(test::contents_of(folder / "a.out") == program);
        return listed.out;
    }

    void SetUp() override {
        if (test::run_program({"sh", "-c", "command -v pasmo"}).status != 0) GTEST_SKIP() << "needs pasmo";
    }

    static Bytes flat(const roms::RomSet& set) {
        return {set.image.program.begin(), set.image.program.begin() + 0x4000};
    }

    test::ScratchFolder folder;
};

auto HasLine(const std::string& text, u16 address) {
    return HasSubstr(fmt::format("        {:39} ; {:04x}", text, address));
}

TEST_F(Listing, LearnsWhatFollowsEachCall) {
    for (const bool runs : {false, true}) {
        const std::string source =
            source_of(flat(set_with(kHabits)),
                      runs ? std::vector<std::string>{"--frames", "2"} : std::vector<std::string>());
        EXPECT_THAT(source,
                    testing::AllOf(HasLine("db $c3,$c3", 0x101), HasLine("db $cd,$cd,$cd", 0x104),
                                   HasLine("db $21,$21,$00", 0x10a), HasLine("dw loc_0116", 0x110),
                                   HasLine("dw loc_0130", 0x114), HasLine("db $18,$18", 0x117),
                                   HasLine("db $c9,$c9,$c9", 0x131), HasLine("db $3e,$3e,$3e,$3e,$00", 0x137),
                                   HasLine("halt", 0x13c), HasLine("ld a,(data_0300)", 0x120)));
        EXPECT_THAT(source, testing::ContainsRegex("sub_0080: +; called from 0107 0134\n"));
        EXPECT_EQ(source.find("ld (watchdog),a") != std::string::npos ||
                      source.find("ld ($50c0),a") != std::string::npos,
                  runs)
            << "reached only through HL";
    }
}

TEST_F(Listing, TheDebuggerKnowsTheSame) {
    Bench bench(kHabits);
    EXPECT_EQ(
        bench.run("frame; dis 0x10d 6"),
        "   010d  3e 01        ld a,$01\n   010f  e7           rst $20\n   0110  16 01        dw $0116\n"
        "   0112  20 01        dw $0120\n   0114  30 01        dw $0130\n   0116  ef           rst $28\n");
    EXPECT_EQ(bench.run("dis 0x117 2"), "   0117  18 18        db $18,$18\n   0119  18 fe        jr $0119\n");
    EXPECT_EQ(bench.run("dis 0x300 1"), "   0300  c9           db $c9\n");
    EXPECT_EQ(bench.run("asm 0x116 nop; dis 0x117 1"), "   0117  18 18        jr $0131\n");
}

TEST_F(Listing, TidepoolsComesBack) {
    const std::string source =
        checked({"disasm", "--source", "--input", test::source_path("tests/builtin/start.input").string(),
                 "--frames", "1200"},
                text_of(flat(roms::load({}))));
    EXPECT_THAT(source, testing::AllOf(HasSubstr("\naim_pinky:\n"), HasLine("ld de,(pacman_tile)", 0x2a33)));
}

TEST_F(Listing, EveryInstructionComesBack) {
    // Each opcode of each page in turn, behind a branch over it, so that the flow reaches all.
    for (const u8 operand : {0x80, 0x00}) {
        Bytes program;
        for (const Bytes& prefix : std::vector<Bytes>{
                 {}, {0xcb}, {0xed}, {0xdd}, {0xfd}, {0xdd, 0xcb, operand}, {0xfd, 0xcb, 0x7f}}) {
            for (int opcode = 0; opcode < 0x100; ++opcode) {
                Bytes item = prefix;
                item.insert(item.end(), {static_cast<u8>(opcode), operand, operand, operand});
                program.insert(program.end(), {0x20, static_cast<u8>(item.size())});
                program.insert(program.end(), item.begin(), item.end());
            }
        }
        program.resize(0x4000);
        EXPECT_THAT(source_of(program, {}), testing::AllOf(HasSubstr("ld a,iyl"), HasSubstr("in f,(c)"),
                                                           HasSubstr("set 7,(iy+$7f)")));
    }
}

TEST_F(Listing, RandomRomsComeBackWhateverTheirNames) {
    std::mt19937 random(3);
    std::string names;
    for (const char* name :
         {"end", "LD", "a.b", "a_b", "a$b", "low", "hl", "sub_0038", "ixh", "?x", "@1", "Org"})
        names += fmt::format("{}: equ 0x{:04x}\n", name, random() % 0x40);
    const std::string symbols = folder.write("odd.sym", names).string();
    for (int round = 0; round < 6; ++round) {
        Bytes program(0x4000);
        // Small numbers keep the jumps in ROM. The last is all prefixes.
        for (u8& byte : program) byte = round == 5 ? 0xdd : random() % 3 == 0 ? random() % 0x40 : random();
        source_of(program, {"--frames", "3", "--symbols", symbols});
    }
}

}  // namespace
}  // namespace waka::debug
