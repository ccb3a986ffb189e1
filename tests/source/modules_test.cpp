#include "source/built_game.hpp"

namespace waka::debug {
namespace {

struct Modules : BuiltGame {
    Modules() { sources = "tests/source/modules"; }
};
INSTANTIATE_TEST_SUITE_P(Sdcc, Modules, testing::ValuesIn(kBuilds), name_of_build);

TEST_P(Modules, NoNameIsTakenForItsNamesake) {
    run_to("main");
    EXPECT_THAT(echo("var(table)"), testing::AnyOf("{1, 2, 3}", HasSubstr("SDCC lists no type")));
    EXPECT_THAT(echo("var(steps)"), testing::AnyOf("{4, 5, 6}", HasSubstr("SDCC lists no type")));
    EXPECT_THAT(echo("var(held)"), HasSubstr("a macro"));
    EXPECT_EQ(echo("var(box)"), "{<SDCC lists no members>}");
    EXPECT_EQ(echo("var(big)"), "{p = 0, q = 0, r = 0}");
}

TEST_P(Modules, ALineOfAHeaderStopsInEachCopy) {
    run("break put.h:7");
    for (const char* caller : {"main", "other"}) {
        run("continue");
        EXPECT_EQ(mark(), "put");
        EXPECT_THAT(run("backtrace"), testing::ContainsRegex(fmt::format("#1[^\n]*{}", caller)));
        bench->engine.add_symbols(folder / "rom.cdb");
    }
}

TEST_P(Modules, AnArgumentIsNotReadFromItsSlotBeforeItIsThere) {
    run_to("storing");
    EXPECT_THAT(echo("n"), testing::AnyOf("41", testing::StartsWith("<")));
    run_to("stored");
    EXPECT_EQ(echo("n"), "41");
}

}  // namespace
}  // namespace waka::debug
