#include "ghosts/observing/forecast.hpp"
#include "lab/hacks.hpp"
#include "replay/recording.hpp"

namespace waka::lab {
namespace {

constexpr std::string_view kCoinAndStart = "100 coin1\n105 -\n130 start1\n135 -\n";

board::State state_after(std::string_view lines, u64 frames) {
    replay::Timeline timeline(
        Hack().power_on(), replay::parse_script(fmt::format("{}{}", kCoinAndStart, lines), "s.input").inputs);
    timeline.seek(replay::Moment::before_frame(frames));
    return timeline.state();
}

Tile pixel_of(const replay::Timeline& timeline, Actor actor) {
    return screen_pixel(pixels(timeline.state().dump_ram(), actor));
}

TEST(Sandbox, EachLineIsThePokesThatWereTriedOnTheOriginal) {
    const auto zeros = [](int first, int count) {
        std::string pokes;
        for (int at = first; at < first + count; ++at) pokes += fmt::format(" {:x}=0", at);
        return pokes;
    };
    const std::vector<std::pair<std::string, std::string>> cases{
        {"place pinky 21,8 down",
         "4d02=34 4d03=44 4d33=26 4d34=26 4d0c=26 4d0d=26 4d29=1 4d2d=1 4d16=1 4d17=0 4d20=1 4d21=0 4da1=1"},
        {"PLACE Pacman (15, 23) UP",
         "4d08=ac 4d09=74 4d39=35 4d3a=2c 4d30=3 4d3c=3 4d1c=ff 4d1d=0 4d26=ff 4d27=0"},
        {"still pacman", zeros(0x4d46, 8)},
        {"still blinky", zeros(0x4d4e, 20)},
        {"still clyde", zeros(0x4d7a, 12)},
        {"phase chase", "4dc1=7"},
        {"phase scatter", "4dc1=0 4dc2=0 4dc3=0 4d86=ff 4d87=ff"},
    };
    for (const auto& [line, pokes] : cases) {
        EXPECT_TRUE(state_after("400 " + line, 420) == state_after("400 poke " + pokes, 420)) << line;
        EXPECT_FALSE(state_after("400 " + line, 420) == state_after("", 420)) << line;
    }
}

TEST(Sandbox, ARefusalGivesTheLineAndTheReason) {
    const std::vector<std::pair<std::string_view, std::string_view>> cases{
        {"400 place blinky 0,4 down", "s.input:5: (0,4) is a wall\n  The nearest open tile is 3,4."},
        {"400 place blinky 13,17 left", "(13,17) is walled off"},
        {"400 place pacman 28,17 left", "(28,17) is outside the maze"},
        {"400 place pacman -1,17 left", "(-1,17) is outside the maze"},
        {"400 place inky 21,8 left", "cannot go left from (21,8): there is a wall\n  Send it down or up."},
        {"200 still pacman", "s.input:5: no maze is in play at frame 200"},
        {"1 remove inky", "still starting"},
        {"400 place blinky 6,26 left\n400 place pacman 6,26 left\n410 phase chase",
         "s.input:7: Pac-Man is dying"},
        {"400 remove inky\n401 free inky", "inky has been removed"},
        {"400 remove pacman", "`pacman` is not a ghost"},
        {"400 place blinky 21,8", "takes an actor, a tile and a direction"},
        {"400 place blinkie 21,8 down", "Did you mean `blinky`?"},
        {"400 place blinky 21 8 down", "`21 8` is not a tile"},
        {"400 place blinky 21,8 north", "`north` is not a direction"},
        {"400 phase frightened", "is not a phase"},
        {"400 still", "takes one word"},
    };
    for (const auto& each : cases)
        EXPECT_THAT(test::refusal_of([&] { state_after(each.first, 420); }),
                    HasSubstr(std::string(each.second)));
}

TEST(Sandbox, StillAndRemoveLastForOneLifeAndCanBeUndone) {
    replay::Timeline timeline = Hack().in_game();
    const auto travel_of = [&](Actor actor) {
        const Tile from = pixel_of(timeline, actor);
        run(timeline, 16);
        return squared_distance(from, pixel_of(timeline, actor));
    };
    arrange(timeline, "still pacman;place blinky 1,20 right;still blinky;remove pinky");
    EXPECT_EQ(travel_of(Actor::Pacman) + travel_of(Actor::Blinky) + travel_of(Actor::Pinky), 0);
    arrange(timeline, "free blinky");
    EXPECT_EQ(travel_of(Actor::Blinky), 15 * 15);  // level 1's pixels in 16 frames
    arrange(timeline, "place pinky 1,20 right");
    EXPECT_EQ(travel_of(Actor::Pinky), 15 * 15);

    arrange(timeline, "remove pinky;place pacman 6,26 left;place blinky 6,26 left");
    run(timeline, 10);
    ASSERT_TRUE(start_game(timeline));
    const RamDump ram = timeline.state().dump_ram();
    EXPECT_EQ(lives(ram), 2);
    EXPECT_FALSE(is_still(ram, Actor::Pacman) || is_removed(ram, Ghost::Pinky));
}

TEST(Sandbox, AHeldScatterOutlastsTheTimersRangeAndCanBeLetGo) {
    replay::Timeline timeline = Hack().in_game();
    arrange(timeline, "phase scatter;still pacman;remove blinky;remove pinky;remove inky;remove clyde");
    timeline.edit(replay::Poke{0x4dc2, 0xe0});
    timeline.edit(replay::Poke{0x4dc3, 0xff});
    run(timeline, 100);
    EXPECT_EQ(phase(timeline.state().dump_ram()).index, 0);
    arrange(timeline, "phase timed");
    run(timeline, 419);
    EXPECT_EQ(phase(timeline.state().dump_ram()).mode, Mode::Scatter);
    run(timeline, 1);
    EXPECT_EQ(phase(timeline.state().dump_ram()).mode, Mode::Chase);
}

TEST(Sandbox, ARecordingKeepsTheLinesEvenFromMidFrame) {
    const Hack hack;
    replay::Timeline timeline = hack.in_game();
    arrange(timeline, "place clyde 21,8 down");
    run(timeline, 5);
    timeline.step();
    arrange(timeline, "remove blinky");
    run(timeline, 20);
    const std::string text = format_script(replay::recording_of(timeline, hack.set()));
    EXPECT_THAT(text, testing::AllOf(HasSubstr(" place clyde 21,8 down\n"), HasSubstr(" remove blinky\n")));
    replay::Timeline again(hack.power_on(), replay::parse_script(text, "again").inputs);
    again.seek(timeline.now());
    EXPECT_TRUE(again.state() == timeline.state());
}

TEST(Sandbox, ALineFromMidFrameIsAChangeLikeAnyOther) {
    replay::Timeline timeline = Hack().in_game();
    const replay::Moment start = timeline.now();
    run(timeline, 5);
    timeline.step();
    arrange(timeline, "remove pinky;remove inky");
    EXPECT_THAT(test::refusal_of([&] { arrange(timeline, "free pinky"); }), HasSubstr("has been removed"));
    timeline.edit(replay::Poke{0x4e14, 3});
    run(timeline, 5);
    EXPECT_TRUE(is_removed(timeline.state().dump_ram(), Ghost::Pinky));
    EXPECT_EQ(watcher_of(timeline).target(Ghost::Inky), std::nullopt);
    EXPECT_THAT(watcher_of(timeline).path(Ghost::Inky), testing::IsEmpty());

    timeline.seek(start);
    arrange(timeline, "still blinky");
    run(timeline, 20);
    EXPECT_FALSE(is_removed(timeline.state().dump_ram(), Ghost::Pinky));
}

TEST(Sandbox, ALineThatWasPassedOverIsNotRecorded) {
    const Hack hack;
    replay::Timeline timeline(hack.power_on(),
                              replay::parse_script("5 still pacman\n5 coin1", "s.input").inputs);
    timeline.go_on_after_refusals();
    run(timeline, 10);
    EXPECT_THAT(timeline.take_refusals(), testing::ElementsAre(HasSubstr("s.input:1")));
    EXPECT_EQ(replay::recording_of(timeline, hack.set()).inputs, replay::parse_script("5 coin1", "").inputs);
}

TEST(Forecast, IsWhereTheGhostsThenGo) {
    replay::Timeline timeline = Hack().in_game();
    arrange(timeline, "phase chase;place inky 21,8 down;place clyde 6,8 down;place pacman 1,20 right");
    Forecast kept;
    for (const board::Buttons stick : {board::button::kRight, board::button::kDown}) {
        const Paths paths = Forecast().paths(timeline.machine(), stick);
        ASSERT_GT(paths.of_ghost[0].size(), 40);
        timeline.hold(stick);
        for (std::size_t ahead = 0; ahead < 40; ++ahead) {
            kept.paths(timeline.machine(), stick, 30);
            timeline.run_frame();
            for (const Ghost ghost : kGhosts)
                ASSERT_EQ(pixels(timeline.state().dump_ram(), ghost), paths.of_ghost[index_of(ghost)][ahead]);
        }
        EXPECT_EQ(kept.paths(timeline.machine(), stick, 1).of_ghost,
                  Forecast().paths(timeline.machine(), stick).of_ghost);
    }
}

TEST(Forecast, EndsWithTheCatch) {
    replay::Timeline timeline = Hack().in_game();
    arrange(timeline, "phase chase;still pacman;place pacman 8,20 left;place clyde 5,20 right");
    const Paths paths = Forecast().paths(timeline.machine(), 0);
    EXPECT_EQ(paths.catcher, Ghost::Clyde);
    run(timeline, static_cast<int>(paths.of_ghost[0].size()) - 1);
    EXPECT_FALSE(dying(timeline.state().dump_ram()));
    run(timeline, 1);
    EXPECT_TRUE(dying(timeline.state().dump_ram()));
}

}  // namespace
}  // namespace waka::lab
