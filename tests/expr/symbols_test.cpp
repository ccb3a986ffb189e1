#include <gmock/gmock.h>

#include "expr/symbol_file.hpp"
#include "harness/harness.hpp"

namespace waka::expr {
namespace {

using testing::HasSubstr;

Symbols symbols_from(std::string_view text) { return parse_symbols(text, "file").symbols; }

std::vector<std::string> names_in(const Symbols& symbols) {
    std::vector<std::string> names;
    for (const auto& [name, symbol] : symbols.by_name()) names.push_back(name);
    return names;
}

TEST(SymbolFormats, EachIsToldByItsContent) {
    struct Case {
        const char* text;
        const char* name;
        i64 value;
    };
    constexpr auto kCases = std::to_array<Case>({
        {"00000000\tEQU 00002H\nmain_loop\tEQU 00003H", "main_loop", 3},
        {"main_loop:\tequ $0003", "main_loop", 3},
        {"main.loop: EQU 0x00000003", "main.loop", 3},
        {"DEF s__CODE 0x100\nDEF l__DATA 0x2\nDEF A$hello$62 0x100\nDEF _main 0x51E\nLOAD a.ihx", "_main",
         0x51e},
        {"     0000051E  _main      hello", "_main", 0x51e},
        {"M:hello\nS:G$score$0_0$0({1}SC:U),E,0,0\nL:G$score$0_0$0:4C00", "_score", 0x4c00},
        {"00004c00 b .bss\n00004c01 B __Hbss\n         U far\n00004c00 b score", "score", 0x4c00},
        {"score = $4C00 ; addr, local, , main, , main.asm:66\n__head = $0000 ; const, public, def, , ,",
         "score", 0x4c00},
        {"; by hand\n\nload equ 16", "load", 16},
        {"def = 0x10", "def", 16},
        {"BIG: EQU 0x12345678", "BIG", 0x12345678},
    });
    for (const Case& c : kCases) {
        SCOPED_TRACE(c.text);
        const SymbolFile file = parse_symbols(c.text, "anything.txt");
        ASSERT_THAT(names_in(file.symbols), testing::ElementsAre(c.name));
        EXPECT_EQ(file.symbols.find(c.name)->value, c.value);
        EXPECT_THAT(file.warnings, testing::IsEmpty());
    }
}

TEST(SymbolFormats, WhatIsWrongIsNamed) {
    const auto refusal = [](std::string_view text) { return test::refusal_of([&] { symbols_from(text); }); };
    EXPECT_THAT(refusal("\nld a,3\nret"), HasSubstr("file:2: `ld a,3` is not a symbol"));
    EXPECT_THAT(refusal("; nothing\n"), HasSubstr("holds no symbols"));
    EXPECT_THAT(refusal("ASxxxx Assembler V02.00\n  0 _main 000005 GR"), HasSubstr("not final"));
    EXPECT_THAT(parse_symbols("a1 equ 1\na2 equ zz\na3 equ 3", "f").warnings,
                testing::ElementsAre(HasSubstr("f:2")));
    EXPECT_THAT(parse_symbols("score = $0000 ; addr, local, , , bss, a.asm:6", "a.sym").warnings,
                testing::ElementsAre(HasSubstr(".map")));
}

TEST(SymbolNames, AddressesAreDescribedFromTheLabelBefore) {
    const Symbols symbols = symbols_from(
        "start equ 0\nLIVES equ 3\nWIDTH equ 0x120\ndraw equ 0x100\ntiles equ 0x4000\nin0 equ 0x5000\nirq_on "
        "equ 0x5000");
    EXPECT_EQ(symbols.describe(3), "start+3");
    EXPECT_EQ(symbols.describe(0x120), "WIDTH");
    EXPECT_EQ(symbols.describe(0x121), "draw+0x21");
    EXPECT_EQ(symbols.describe(0x3000), "");
    EXPECT_EQ(symbols.describe(0x4400), "");
    EXPECT_EQ(symbols.name_at(0x5000), "in0");
    EXPECT_EQ(symbols.name_at(0x5000, true), "irq_on");
    EXPECT_EQ(symbols.find("lives")->value, 3);
}

TEST(SymbolNames, TheSourceBesideTheFileTellsConstantsFromLabels) {
    const test::ScratchFolder folder;
    folder.write("a.asm",
                 " include \"lib/pad.inc\"\n include \"a.asm\"\n include \"a.sym\"\n include \"gone\"\n"
                 "apples: equ 3\nboot: ld sp,0\nempty:\nspin jr spin\nhere equ $\nscore equ $4c00\n");
    folder.write("lib/pad.inc", "pad_fire = 8 ; bit 3\n");
    const Symbols symbols = load_symbols(folder.write(
        "a.sym",
        "apples EQU 3\nboot EQU 0\nempty EQU 3\nhere EQU 5\npad_fire EQU 8\nscore EQU 4c00H\nspin EQU 3"));
    EXPECT_EQ(symbols.describe(3), "spin");
    EXPECT_EQ(symbols.describe(8), "here+3");
    EXPECT_EQ(symbols.describe(0x4c01), "score+1");
    EXPECT_EQ(symbols.find("pad_fire")->value, 8);
}

TEST(SymbolNames, TheCodeAtAnAddressGivesItItsName) {
    for (const char* text : {
             "_max_hp EQU 00003H\n_spin EQU 00003H",
             "__C_LINE_4_a_2ec = $0003 ; addr, local, , a_c, code, a.c:4\n_spin = $0003 ; addr, public, , "
             "a_c, code, a.c:4\n"
             "__C_LINE_5_a_2ec = $0004 ; addr, local, , a_c, code, a.c:5",
             "_empty = $0003 ; addr, public, , a_c, code, a.c:2\n_spin = $0003 ; addr, public, , a_c, code, "
             "a.c:4\n"
             "l_spin_00101 = $0003 ; addr, local, , a_c, code, a.c:5",
             "L:G$empty$0$0:3\nL:G$spin$0$0:3\nL:XG$spin$0$0:9",
         }) {
        EXPECT_EQ(symbols_from(text).describe(4), "_spin+1") << text;
    }
}

TEST(SymbolNames, ALaterFileWins) {
    Symbols symbols = symbols_from("old equ 0x10\nmoved equ 0x20");
    symbols.merge(symbols_from("new equ 0x10\nmoved equ 0x30"));
    EXPECT_EQ(symbols.name_at(0x10), "new");
    EXPECT_EQ(symbols.find("old")->value, 0x10);
    EXPECT_EQ(symbols.name_at(0x20), "");
    EXPECT_EQ(symbols.name_at(0x30), "moved");
}

TEST(AutomaticSymbols, ComeWithAProgramThatCallsTheOriginalsRoutines) {
    roms::RomSet set{.name = "pacman"};
    EXPECT_TRUE(automatic_symbols(set).empty());
    std::size_t at = 0x100;
    for (const u16 routine :
         {0x221, 0x267, 0x3c8, 0xc42, 0xe36, 0x1017, 0x1291, 0x1376, 0x171d, 0x1806, 0x2966}) {
        for (const int byte : {0xcd, routine & 0xff, routine >> 8}) set.image.program[at++] = byte;
    }
    ASSERT_NE(automatic_symbols(set).find("lives"), nullptr);
    EXPECT_EQ(automatic_symbols(set).find("lives")->value, 0x4e14);

    std::rotate(set.image.program.rbegin(), set.image.program.rbegin() + 0x1000, set.image.program.rend());
    EXPECT_TRUE(automatic_symbols(set).empty()) << "homebrew in the first chip, over the original's others";
}

/// Runs real tools on the sources in `toolchains/`.
struct RealTools : testing::Test {
    /// False if a tool is not installed.
    bool build(const std::string& script) {
        constexpr int kNotFound = 127;
        std::filesystem::copy(test::source_path("tests/expr/toolchains"), folder.path());
        const test::Outcome outcome = test::run_program({"sh", "-ec", "cd \"$0\"; " + script, folder.path()});
        EXPECT_THAT(outcome.status, testing::AnyOf(0, kNotFound)) << outcome.err;
        return outcome.status == 0;
    }

    void expect_assembler_symbols(const char* file) const {
        const Symbols symbols = load_symbols(folder / file);
        EXPECT_EQ(symbols.describe(0), "start");
        EXPECT_EQ(symbols.describe(3), "main_loop");
        EXPECT_EQ(symbols.describe(5), "main_loop+2");
        EXPECT_EQ(symbols.describe(0x4c00), "score");
        EXPECT_EQ(symbols.describe(0x4c01), "score+1");
    }

    test::ScratchFolder folder;
};

TEST_F(RealTools, Pasmo) {
    if (!build("pasmo hello.asm hello.bin hello.sym")) GTEST_SKIP() << "needs pasmo";
    expect_assembler_symbols("hello.sym");
}

TEST_F(RealTools, Z80asm) {
    if (!build("z80asm hello.asm -o hello.bin --label=hello.sym")) GTEST_SKIP() << "needs z80asm";
    expect_assembler_symbols("hello.sym");
}

TEST_F(RealTools, GnuBinutils) {
    if (!build("gnu=z80-unknown-coff; $gnu-as hello.s -o hello.o; $gnu-ld -Ttext 0 -Tbss 0x4c00 hello.o -o "
               "hello;"
               "$gnu-nm hello > hello.sym")) {
        GTEST_SKIP() << "needs binutils-z80";
    }
    expect_assembler_symbols("hello.sym");
}

TEST_F(RealTools, Sdcc) {
    if (!build("sdcc -mz80 --debug --no-std-crt0 --code-loc 0x100 --data-loc 0x4c00 hello.c")) {
        GTEST_SKIP() << "needs sdcc";
    }
    for (const char* file : {"hello.noi", "hello.map", "hello.cdb"}) {
        SCOPED_TRACE(file);
        const Symbols symbols = load_symbols(folder / file);
        ASSERT_THAT(names_in(symbols), testing::ElementsAre("_bump", "_hidden", "_main", "_score"));
        EXPECT_EQ(symbols.find("score")->value, 0x4c00);
        EXPECT_EQ(symbols.describe(0x101), "_bump+1");
        EXPECT_EQ(symbols.line_at(0x101)->line, 5U);
        EXPECT_EQ(symbols.find_line("src/hello.c", 7)->address, symbols.find("main")->value);
        EXPECT_EQ(symbols.find_line("hello.c", 99), nullptr);
        EXPECT_EQ(symbols.line_at(0x200), nullptr);
    }
}

TEST(HiddenSymbols, GetAWarning) {
    EXPECT_THAT(parse_symbols("level equ 4c00h\n_frame equ 4c01h\nLEFT equ 2", "f").warnings,
                testing::ElementsAre(
                    "f: expressions have their own `level`, `frame`; for the symbol, write `sym.level`"));
}

}  // namespace
}  // namespace waka::expr
