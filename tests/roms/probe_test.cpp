// The test ROM's screen, read back from tile RAM. The expected figures are those of docs/hardware.md.
#include "roms/probe.hpp"

#include "base/text.hpp"
#include "board/machine.hpp"
#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

using Probe = DumpTest;

/// The left 21 columns, a line for each row, with single spaces between words.
std::vector<std::string> screen_of(board::Timing timing) {
    board::Machine machine(std::make_shared<const board::Roms>(probe_set().image), timing);
    for (int frame = 0; frame < 300; ++frame) machine.run_frame();
    std::vector<std::string> lines;
    for (int row = 0; row < 32; ++row) {
        std::string text, line;
        for (int column = 0; column < 21; ++column) {
            const u8 tile = machine.peek(0x43a0 - 32 * column + row);
            text += static_cast<char>(tile < 10 ? '0' + tile : tile == 0x40 ? ' ' : tile);
        }
        for (const std::string_view word : split_words(text))
            line.append(line.empty() ? "" : " ").append(word);
        lines.push_back(line);
    }
    return lines;
}

TEST_F(Probe, FindsWhatEachTimingDoes) {
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        const std::vector<std::string> screen = screen_of(timing);
        const std::string on_board = timing == board::Timing::Board ? " 1" : " 0";
        const auto expect = [&](const std::string& start, const std::string& end) {
            EXPECT_THAT(screen, Contains(AllOf(testing::StartsWith(start), testing::EndsWith(end))));
        };
        for (const char* never_waits : {"READ ROM", "READ EVEN", "WRITE WORK", "ODD T"})
            expect(never_waits, " 0");
        for (const char* differs : {"READ WORK", "READ TILE", "READ PORT", "EVEN T", "ANY PORT"})
            expect(differs, on_board);
        expect("RUN IN RAM", timing == board::Timing::Board ? " 2" : " 0");
        EXPECT_THAT(screen,
                    testing::IsSupersetOf({"4800 BF BF", "4800 DIRECT BF BF", "50C0 00 00", "IN 00 00",
                                           "KEPT BY IN 1", "WATCHDOG 16", "RESET LINES 264", "DONE"}));
    }
}

TEST_F(Probe, IsExportedWithItsSourceAndScreens) {
    const Path folder = scratch / "out";
    ASSERT_EQ(test::run_waka({"roms", "probe", "--export", folder}).status, 0);
    EXPECT_EQ(open(folder).image, probe_set().image);
    EXPECT_EQ(test::contents_of(folder / "probe.asm"),
              test::contents_of(test::source_path("src/builtin/probe/probe.asm")));
    EXPECT_NE(test::contents_of(folder / "board-timing.png"), test::contents_of(folder / "mame-timing.png"));

    scratch.write("out/probe.asm", "; changed\n");
    EXPECT_THAT(test::run_waka({"roms", "probe", "--export", folder}).err, HasSubstr("probe.asm.old"));
}

TEST_F(Probe, IsWhatItsSourceAssemblesTo) {
    const test::Outcome made =
        test::run_program({"env", "pasmo", test::source_path("src/builtin/probe/probe.asm"), scratch / "6e"});
    if (made.status == 127) GTEST_SKIP() << "pasmo is not installed";
    EXPECT_EQ(read_file(scratch / "6e", kMiB), probe_set().chips.front().contents);
}

}  // namespace
}  // namespace waka::roms
