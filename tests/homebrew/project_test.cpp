#include <gmock/gmock.h>

#include "harness/harness.hpp"
#include "media/png.hpp"

namespace waka::homebrew {
namespace {

using testing::HasSubstr;

media::Image cut_out(const media::Image& image, int left, int top, int size) {
    media::Image part{size, size};
    for (int y = top; y < top + size; ++y) {
        const auto row = image.rgb.begin() + 3 * (y * image.width + left);
        part.rgb.insert(part.rgb.end(), row, row + 3 * size);
    }
    return part;
}

struct NewProject : testing::TestWithParam<const char*> {
    test::ScratchFolder scratch;
    const Path folder = scratch / "my game";
};
INSTANTIATE_TEST_SUITE_P(Languages, NewProject, testing::Values("c", "asm"),
                         [](const auto& each) { return each.param; });

TEST_P(NewProject, BuildsPassesItsTestAndShowsItsArt) {
    ASSERT_EQ(test::run_waka({"new", folder, "--language", GetParam()}).status, 0);
    EXPECT_TRUE(std::filesystem::exists(folder / ".vscode/launch.json"));
    if (test::run_program({"sh", "-c", "command -v sdcc && command -v make"}).status != 0)
        GTEST_SKIP() << "needs sdcc and make";
    const test::Outcome made =
        test::run_program({"make", "-C", folder, "WAKA=" + test::binary_path("waka").string(), "test"});
    ASSERT_THAT(made.out, HasSubstr("1 passed, 0 failed")) << made.err;
    EXPECT_EQ(made.err, "");

    for (const char* timing : {"board", "mame"}) {
        test::run_waka({"run", folder / "build/pacman", "--timing", timing, "--frames", "8", "--screenshot",
                        scratch / "screen.png"});
        const media::Image screen = media::read_png(scratch / "screen.png");
        EXPECT_EQ(cut_out(screen, 104, 136, 16),
                  cut_out(media::read_png(folder / "art/sprites.png"), 0, 0, 16));
        EXPECT_EQ(cut_out(screen, 7 * 8, 6 * 8, 8),
                  cut_out(media::read_png(folder / "art/tiles.png"), 'S' % 16 * 8, 'S' / 16 * 8, 8));
    }
}

TEST(Homebrew, NothingOfTheUsersIsReplaced) {
    const test::ScratchFolder folder;
    folder.write("src/main.c", "mine");
    const test::Outcome refused = test::run_waka({"new", folder.path()});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("main.c: is there already"));
    EXPECT_FALSE(std::filesystem::exists(folder / "Makefile"));

    test::run_waka({"new", folder / "game"});
    folder.write("dump/pacman.6h", "mine");
    const auto pack = [&](const char* output) {
        return test::run_waka({"pack", folder.write("a.bin", Bytes(0x4000, 0)), "--art", folder / "game/art",
                               "-o", folder / output});
    };
    EXPECT_THAT(pack("dump").err, HasSubstr("`waka pack` did not write it"));
    EXPECT_EQ(test::contents_of(folder / "dump/pacman.6h"), "mine");
    EXPECT_EQ(pack("set").status + pack("set").status, 0);

    // The first wave of the picture starts 8, 9, 11, 12.
    EXPECT_EQ(test::contents_of(folder / "set/82s126.1m").substr(0, 4), "\x08\x09\x0b\x0c");
    media::Image sprites = media::read_png(folder / "game/art/sprites.png");
    sprites.rgb[3 * (2 * sprites.width + 17)] = 0x12;
    media::write_png(folder / "game/art/sprites.png", sprites);
    EXPECT_THAT(pack("set").err,
                testing::AllOf(HasSubstr("sprites.png: pixel 17,2 is #12"), HasSubstr("sprite 1")));
    media::write_png(folder / "game/art/tiles.png", {9, 8, Bytes(9 * 8 * 3)});
    EXPECT_THAT(pack("set").err, HasSubstr("tiles.png: is 9 by 8 pixels"));
}

}  // namespace
}  // namespace waka::homebrew
