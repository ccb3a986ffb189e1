// The controls and monitors of games other than Pac-Man. The facts are from `mame -listxml`.
#include "media/png.hpp"
#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

using OtherGames = DumpTest;
using test::run_waka;

TEST_F(OtherGames, ScriptsAndSwitchesReachPonpokosPorts) {
    const Path script = scratch.write("moves.input", "0 left button1 coin1 p2-button1\n");
    const test::Outcome outcome = run_waka({"debug", zip("ponpoko.zip", forged("ponpoko")), "--input", script,
                                            "--dip", "coinage=free", "--dip", "lives=2"},
                                           "frame\nassert [0x5000] == 0xd2\nassert [0x5040] == 0x10\nassert "
                                           "[0x5080] == 0xc1\nassert [0x50c0] == 0xb0\n");
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
}

TEST_F(OtherGames, WhatAGameLacksIsPointedOut) {
    const Path script = scratch.write("moves.input", "0 button1\n");
    EXPECT_THAT(run_waka({"run", "--frames", "1", "--input", script}).err,
                HasSubstr("presses button1, which builtin does not have"));
    const test::Outcome too_many = run_waka({"run", "--frames", "1", "--dsw", "0x1c9"});
    EXPECT_EQ(too_many.status, 2);
    EXPECT_THAT(too_many.err, HasSubstr("eight DIP switches"));
    EXPECT_THAT(run_waka({"roms", "eyes", "--controls"}).out,
                AllOf(HasSubstr("button1"), HasSubstr("bonus: 50000, 75000")));
}

TEST_F(OtherGames, AScreenshotIsTurnedAsTheMonitorStands) {
    // Make Trax is Crush Roller on a monitor that lies the other way.
    const auto shot = [&](const std::string& set, const Files& files) {
        const Path png = scratch / (set + ".png");
        EXPECT_EQ(
            run_waka({"run", zip(set + ".zip", files), "--set", set, "--frames", "3", "--screenshot", png})
                .status,
            0);
        return media::read_png(png);
    };
    const Files crush = homebrew("crush");
    Files trax = crush;
    for (const std::string socket : {"6e", "6f", "6h", "6j"})
        rename_file(trax, "crushkrl." + socket, "maketrax." + socket);
    const media::Image usual = shot("crush", crush), other = shot("maketrax", trax);
    ASSERT_NE(usual, other);
    for (std::size_t at = 0; at < usual.rgb.size(); at += 3)
        ASSERT_EQ(usual.rgb[at], other.rgb[usual.rgb.size() - 3 - at]);
    const media::Image level = shot("ponpoko", homebrew("ponpoko"));
    EXPECT_EQ(std::pair(level.width, level.height), std::pair(288, 224));
}

TEST(Turning, IsClockwise) {
    const std::vector<u32> two_wide{1, 2, 3, 4, 5, 6};
    EXPECT_THAT(media::turned(two_wide, 2, 90), ElementsAre(5, 3, 1, 6, 4, 2));
    EXPECT_THAT(media::turned(two_wide, 2, 270), ElementsAre(2, 4, 6, 1, 3, 5));
}

}  // namespace
}  // namespace waka::roms
