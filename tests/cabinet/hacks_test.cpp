#include <gmock/gmock.h>

#include "cabinet/home.hpp"
#include "replay/recording.hpp"

namespace waka::cabinet {
namespace {

TEST(CabinetCheats, AreDroppedOnChosenRecordedAndKeepTheScoreOut) {
    const test::Home home;
    Cabinet cabinet = home.start();
    ASSERT_TRUE(cabinet.open_file(
        home.folder.write("c.ini", "cheat \"Rich\"\n1 \"Some\", 0, 0x4e6e, 3\n2 \"More\", 0, 0x4e6e, 7\n")));
    for (int i = 0; i < 100; ++i) cabinet.tick();
    EXPECT_TRUE(cabinet.game().counts());
    cabinet.set_cheat_option(0, 1);
    EXPECT_EQ(cabinet.cheat_option(0), 1);
    cabinet.tick();
    EXPECT_EQ(cabinet.game().timeline().machine().peek(0x4e6e), 7);
    EXPECT_FALSE(cabinet.game().counts());
    EXPECT_EQ(cabinet.status(), "Cheats");
    EXPECT_THAT(format_script(recording_of(cabinet.game().timeline(), cabinet.game().set())),
                testing::HasSubstr(" cheat 4e6e=07\n"));
    cabinet.game().rewind(10);
    EXPECT_EQ(cabinet.cheat_option(0), -1);
}

TEST(CabinetCheats, FromTheCommandLineLeaveTheControlsToThePlayer) {
    const test::Home home;
    Cabinet cabinet =
        home.start({{.cheat_files = {home.folder.write("c.ini", "cheat Rich\n1 on, 0, 0x4e6e, 3\n")},
                     .cheats = {"Rich"}}});
    EXPECT_FALSE(cabinet.game().scripted());
    for (int i = 0; i < 100; ++i) cabinet.tick();
    EXPECT_EQ(cabinet.game().timeline().machine().peek(0x4e6e), 3);
}

TEST(CabinetPatches, AreDroppedOnOneAfterAnother) {
    using namespace std::string_view_literals;
    const test::Home home;
    Cabinet cabinet = home.start();
    EXPECT_TRUE(cabinet.open_file(home.folder.write("a_6j.ips", "PATCH\0\x0f\0\0\1AEOF"sv)));
    EXPECT_TRUE(cabinet.open_file(home.folder.write("b.ips", "PATCH\0\x3f\1\0\1BEOF"sv)));
    EXPECT_FALSE(cabinet.open_file(home.folder.write("c.ips", "PATCH\0"sv)));
    EXPECT_EQ(cabinet.game().timeline().machine().peek_word(0x3f00), 0x4241);
}

}  // namespace
}  // namespace waka::cabinet
