#include "host/free_names.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka {
namespace {

TEST(FreeNames, PassOverFilesAndBrokenLinks) {
    const test::ScratchFolder folder;
    EXPECT_EQ(free_name(folder.path(), "game", ".png"), folder / "game-0001.png");
    folder.write("game-0001.png", "");
    std::filesystem::create_symlink("nowhere", folder / "game-0002.png");
    EXPECT_EQ(free_name_beside(folder / "game.input", ".png"), folder / "game-0003.png");

    EXPECT_EQ(free_name_after(folder / "a.6e", ".old"), folder / "a.6e.old");
    const Path taken = folder.write("a.6e.old", "");
    EXPECT_EQ(free_name_after(folder / "a.6e", ".old"), folder / "a.6e.old2");
    EXPECT_EQ(free_name_after(folder / "a.6e", ".old", [&](const Path& path) { return path == taken; }),
              taken);
}

}  // namespace
}  // namespace waka
