#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "harness/harness.hpp"

namespace waka::test {
namespace {

using testing::HasSubstr;

/// Lists one of the sets that are compared with MAME.
Outcome list_stored(const std::string& name, const std::string& set, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"disasm", source_path("tests/mame/cases") / name / "roms", "--set", set});
    return run_waka(flags);
}

TEST(DisasmCommand, ListsARangeWithLabels) {
    const ScratchFolder folder;
    const Path symbols = folder.write("game.sym", "start: equ $0200\nboots: equ $4c01\n");
    const Outcome outcome =
        list_stored("im2-0", "pacman", {"--symbols", symbols, "--from", "start", "--to", "0x207"});
    EXPECT_EQ(outcome.out,
              "start:\n"
              "0200  31 c0 4f     ld sp,$4fc0\n"
              "0203  3a 01 4c     ld a,(boots)\n"
              "0206  3c           inc a\n"
              "0207  32 01 4c     ld (boots),a\n");
    EXPECT_EQ(outcome.status, 0);
}

TEST(DisasmCommand, ALabelStartsAnInstruction) {
    const ScratchFolder folder;
    const Path symbols = folder.write("game.sym", "inner: equ $0201\n");
    EXPECT_EQ(list_stored("im2-0", "pacman", {"--symbols", symbols, "--from", "0x200", "--to", "0x201"}).out,
              "0200  31           db $31\ninner:\n0201  c0           ret nz\n");
}

TEST(DisasmCommand, SeesThroughEachKit) {
    EXPECT_EQ(list_stored("pacplus-0", "pacplus", {"--to", "0", "--no-symbols"}).out,
              "0000  c3 00 02     jp $0200\n");
    // The generator puts a different routine at this patch in each map.
    const std::vector<std::string> patch = {"--from", "0x412", "--to", "0x412", "--no-symbols"};
    EXPECT_EQ(list_stored("traps-0", "mspacman", patch).out, "0412  ee 55        xor $55\n");
    EXPECT_THAT(list_stored("traps-0", "mspacman", {"--from", "0x412", "--to", "0x412", "--kit-off"}).out,
                HasSubstr("add a,"));
    const std::string whole = list_stored("traps-0", "mspacman", {"--no-symbols"}).out;
    EXPECT_THAT(whole, HasSubstr("\n8000  "));
    EXPECT_THAT(whole, testing::Not(HasSubstr("\n4000  ")));
}

TEST(DisasmCommand, RefusesARangeThatHoldsNoProgram) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases = {
        {{"--from", "0x4e00"}, "4e00 is RAM"},
        {{"--from", "0x20", "--to", "0x10"}, "0010 comes before 0020"},
        {{"--to", "0x10000"}, "neither an address nor a symbol"},
        {{"--from", "nowhere"}, "neither an address nor a symbol"},
        {{"--from", "136d"}, "For hex, write 0x136d."},
        {{"--kit-off"}, "no Ms. Pac-Man daughter board"},
    };
    for (const auto& [flags, message] : cases) {
        const Outcome outcome = list_stored("im2-0", "pacman", flags);
        EXPECT_THAT(outcome.err, HasSubstr(message));
        EXPECT_EQ(outcome.status, 2);
    }
}

}  // namespace
}  // namespace waka::test
