#include <gmock/gmock.h>

#include <algorithm>

#include "cabinet/home.hpp"

namespace waka::cabinet {
namespace {

using ghosts::Actor;

std::vector<std::string> lines_of(const Scene& scene) {
    std::vector<std::string> lines(scene.arrangements.size());
    std::ranges::transform(scene.arrangements, lines.begin(), ghosts::format_arrangement);
    return lines;
}

TEST(Scene, IsReadBackFromTheGameThatItArranged) {
    const std::vector<std::string> lines{"phase chase",  "place pacman 15,26 left",
                                         "still pacman", "place blinky 21,8 down",
                                         "remove pinky", "remove inky",
                                         "remove clyde"};
    const test::Home home;
    Cabinet cabinet = home.start();
    ASSERT_TRUE(cabinet.open_scene(parse_scene(3, lines, "link"))) << test::notices_of(cabinet);
    const auto ram = [&] { return cabinet.game().state().dump_ram(); };
    EXPECT_EQ(scene_of(ram()).level, 3);
    EXPECT_EQ(lines_of(scene_of(ram())), lines);

    for (const Presence wanted : {Presence::Still, Presence::Moves, Presence::Removed, Presence::Moves}) {
        cabinet.set_presence(Actor::Inky, wanted);
        EXPECT_EQ(presence_of(ram(), Actor::Inky), wanted);
    }
    EXPECT_EQ(ghosts::format_arrangement(nudge(ram(), Actor::Pacman, ghosts::Direction::Left)),
              "place pacman 14,26 left");
}

TEST(Scene, ThatWasLeftPausedIsThereNextTime) {
    const test::Home home;
    Cabinet first = home.start();
    ASSERT_TRUE(first.open_scene(parse_scene(1, std::vector<std::string>{"place blinky 21,8 down"}, "link")));
    EXPECT_FALSE(first.open_file(home.folder.write("empty.input", "")));
    first.finish();
    Cabinet second = home.start();
    second.go_on();
    EXPECT_TRUE(second.game().state() == first.game().state());
}

TEST(Scene, HasLimits) {
    EXPECT_THAT(test::refusal_of([] { parse_scene(257, {}, "link"); }), testing::HasSubstr("no level 257"));
    EXPECT_THAT(test::refusal_of([] { parse_scene(1, std::vector<std::string>(21), "link"); }),
                testing::HasSubstr("limit of 20"));
}

}  // namespace
}  // namespace waka::cabinet
