#include <gmock/gmock.h>

#include "expr/symbol_file.hpp"
#include "harness/harness.hpp"

namespace waka::expr {
namespace {

std::string line_of(const Symbols& symbols, u16 address) {
    const SourceLine* line = symbols.line_at(address);
    return line == nullptr ? "none" : line->file + ":" + std::to_string(line->line);
}

/// The records are as the manuals of the two assemblers give them, since Debian has neither.
TEST(LineRecords, OfSjasmplus) {
    const SymbolFile file = parse_symbols(
        "|SLD.data.version|1\n||K|KEYWORDS|WPMEM\n"
        "main.asm|1||0|-1|-1|Z|pages.size:16384,pages.count:8\n"
        "main.asm|2||0|-1|3|L|,lives,,+equ,+used\n"
        "main.asm|3||0|0|0|L|game,,,+module\n"
        "main.asm|4||0|0|0|L|game,start,\nmain.asm|4:9:20||0|0|0|T|\n"
        "main.asm|5||0|0|3|L|game,start,loop,+local\n"
        "main.asm|5|macros.inc|8|0|3|T|\nmain.asm|5|macros.inc|9|0|4|T|\n"
        "a/part.asm|7||0|0|16|T|\nb/part.asm|7||0|0|32|T|\nb/part.asm|7||0|0|32|K|; WPMEM\n",
        "game.sld");
    const Symbols& symbols = file.symbols;
    EXPECT_THAT(file.warnings, testing::IsEmpty());
    EXPECT_EQ(symbols.describe(3), "game.start.loop");
    EXPECT_EQ(symbols.find("lives")->value, 3);
    EXPECT_EQ(line_of(symbols, 0), "main.asm:4");
    EXPECT_EQ(line_of(symbols, 4), "main.asm:5") << "where the macro is used";
    EXPECT_EQ(line_of(symbols, 5), "none");
    EXPECT_EQ(symbols.find_line("/home/me/b/part.asm", 1)->address, 32);
    EXPECT_EQ(symbols.find_line("C:\\me\\a\\part.asm", 1)->address, 16);
}

TEST(LineRecords, OfZ88dk) {
    const Symbols symbols = parse_symbols(
                                "__ASM_LINE_5_boot_2easm = $0005 ; addr, local, , boot, , boot.asm:5\n"
                                "__C_LINE_1_a_2ec = $0000 ; addr, local, , a_c, , a.c:1\n"
                                "__C_LINE_7_a_2ec_3a_3amain_3a_3a0_3a_3a2 = $0100 ; addr, local, , a_c, "
                                "code_compiler, a.c::main::0::2:7\n"
                                "__C_LINE_9_a_2ec_3a_3amain_3a_3a1_3a_3a3 = $0104 ; addr, local, , a_c, "
                                "code_compiler, a.c::main::1::3:9\n"
                                "_main = $0100 ; addr, public, , a_c, code_compiler, a.c::main::0::2:7\n"
                                "l_mult = $0110 ; addr, public, , l_mult, code_l, l_mult.asm:4\n",
                                "a.map")
                                .symbols;
    EXPECT_EQ(line_of(symbols, 0), "none");
    EXPECT_EQ(line_of(symbols, 5), "boot.asm:5");
    EXPECT_EQ(line_of(symbols, 0x103), "a.c:7");
    EXPECT_EQ(line_of(symbols, 0x10f), "a.c:9");
    EXPECT_EQ(line_of(symbols, 0x110), "none");
}

TEST(SourceFiles, AreFoundBelowTheProjectAndNowhereElse) {
    const test::ScratchFolder folder;
    const Path symbols = folder.write("game/build/game.cdb", "");
    folder.write("game/src/actors/my-fish.c", "\xef\xbb\xbfone\r\ntwo");
    folder.write("secret.c", "no");
    SourceFiles sources({&symbols, 1});
    EXPECT_THAT(sources.lines_of("my_fish.c"), testing::ElementsAre("one", "two"));
    EXPECT_EQ(sources.path_of("../../secret.c"), Path());
    EXPECT_EQ(sources.path_of((folder / "secret.c").string()), Path());
}

}  // namespace
}  // namespace waka::expr
