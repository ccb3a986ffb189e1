// The figures were measured on Tidepool and on the original program with pokes alone, before the survey
// existed.
#include "ghosts/sandbox/survey.hpp"

#include <nlohmann/json.hpp>

#include "ghosts/recording.hpp"
#include "lab/hacks.hpp"

namespace waka::lab {
namespace {

struct Figures {
    Ghost ghost;
    int caught_starts, caught_tiles;  // at the safe spot
    std::vector<std::pair<std::size_t, int>> scatter_loops;
};

void expect_figures(Survey& survey, const std::vector<Figures>& table) {
    constexpr Pose kSafeSpot{{15, 23}, Direction::Up};
    for (const Figures& row : table) {
        SCOPED_TRACE(name_of(row.ghost));
        if (row.ghost != Ghost::Inky) {
            const MazeMap chase = survey.map({row.ghost, kSafeSpot});
            EXPECT_EQ(chase.starts_with(MazeMap::kCaught), row.caught_starts);
            EXPECT_EQ(chase.caught_tiles(), row.caught_tiles);
            EXPECT_EQ(chase.starts_with(MazeMap::kLost), 0);
            EXPECT_FALSE(chase.varies);
        }
        std::vector<std::pair<std::size_t, int>> loops;
        for (const MazeMap::Loop& loop : survey.quick_map({row.ghost, kSafeSpot, Mode::Scatter}).loops)
            loops.emplace_back(loop.steps.size(), loop.starts);
        EXPECT_EQ(loops, row.scatter_loops);
    }
}

TEST(Survey, MapsTidepool) {
    Survey survey(Hack().in_game().machine(), "test");
    EXPECT_EQ(survey.maze().tiles().size(), 294);
    EXPECT_EQ(survey.maze().starts().size(), 624);
    expect_figures(survey, {{Ghost::Blinky, 210, 176, {{24, 624}}},
                            {Ghost::Pinky, 11, 10, {{24, 624}}},
                            {Ghost::Inky, 0, 0, {{22, 468}, {22, 156}}},
                            {Ghost::Clyde, 20, 19, {{22, 468}, {22, 156}}}});
}

TEST(Survey, MapsTheOriginalsMaze) {
    if (!test::have_recordings()) GTEST_SKIP() << test::kNoRecordings;
    replay::Timeline timeline = Hack().in_game();
    test::play_recording("pass-through", [&](u64 frame, const RamDump& ram) {
        for (u16 offset = 0; frame == 720 && offset < 0x800; ++offset)
            timeline.edit(replay::Poke{static_cast<u16>(0x4000 + offset), ram[offset]});
    });
    Survey survey(timeline.machine(), "test");
    EXPECT_EQ(survey.maze().tiles().size(), 300);
    EXPECT_EQ(survey.maze().starts().size(), 640);
    expect_figures(survey, {{Ghost::Blinky, 235, 182, {{18, 640}}},
                            {Ghost::Pinky, 48, 46, {{18, 640}}},
                            {Ghost::Inky, 0, 0, {{34, 569}, {34, 71}}},
                            {Ghost::Clyde, 60, 58, {{34, 569}, {34, 71}}}});
}

TEST(Survey, InkysMapIsWhatWholeRunsDoWithBlinkyStillThere) {
    replay::Timeline timeline = Hack().in_game();
    const MazeMap map = Survey(timeline.machine(), "test")
                            .map({Ghost::Inky, {{12, 23}, Direction::Left}, Mode::Chase, {21, 8}});
    arrange(timeline,
            "phase chase;remove pinky;remove clyde;still blinky;place blinky 21,8 down;still pacman;place "
            "pacman 12,23 left");
    std::array<int, 2> outcomes{};
    for (std::size_t start = 0; start < map.starts.size(); start += 41) {
        board::Machine copy = quiet_copy(timeline.machine());
        put(copy, Actor::Inky, map.starts[start]);
        for (int frame = 0; frame < 1000 && copy.peek(0x4da5) == 0; ++frame) copy.run_frame();
        EXPECT_EQ(copy.peek(0x4da5) != 0, map.fate[start] == MazeMap::kCaught) << start;
        ++outcomes[copy.peek(0x4da5) != 0 ? 1 : 0];
    }
    EXPECT_GT(outcomes[0] * outcomes[1], 0) << "the sample has both outcomes";
}

TEST(Survey, FollowsAHackAndSaysWhenItChoosesAtRandom) {
    const MazeMap::Question pinky{Ghost::Pinky, {{15, 23}, Direction::Up}};
    // With the overflow fixed, Pinky aims where she did for a Pac-Man four tiles to the right.
    const auto steps_of = [](const Hack& hack, Tile pacman) {
        std::vector<int> next =
            Survey(hack.in_game().machine(), "test").quick_map({Ghost::Pinky, {pacman, Direction::Up}}).next;
        next.resize(400);  // the starts above his row
        return next;
    };
    EXPECT_EQ(steps_of(overflow_fixed(), {11, 26}), steps_of(Hack(), {15, 26}));
    EXPECT_NE(steps_of(overflow_fixed(), {15, 26}), steps_of(Hack(), {15, 26}));
    EXPECT_TRUE(Survey(random_corners().in_game().machine(), "test")
                    .map({Ghost::Blinky, pinky.pacman, Mode::Scatter})
                    .varies);
}

TEST(LabCommand, MapPrintsJsonWhoseLoopsAreWalks) {
    const test::Outcome outcome =
        test::run_waka({"lab", "map", "--ghost", "pinky", "--pacman", "15,23,up", "--json", "-q"});
    const auto map = nlohmann::json::parse(outcome.out);
    EXPECT_EQ(map["tiles"], 294);
    EXPECT_EQ(map["caught_tiles"], 10);
    int starts = map["caught_starts"];
    for (const auto& loop : map["loops"]) {
        starts += loop["starts"].get<int>();
        Tile last{loop["tiles"].back()["x"], loop["tiles"].back()["y"]};
        for (const auto& each : loop["tiles"]) {
            const Tile next{each["x"], each["y"]};
            EXPECT_EQ(squared_distance(std::exchange(last, next), next), 1);
        }
    }
    EXPECT_EQ(starts, map["starts"]);
    EXPECT_THAT(
        test::run_waka({"lab", "map", "--ghost", "inky", "--pacman", "15,23,up", "--blinky", "21,8"}).out,
        HasSubstr("assumes that Blinky stands still on (21,8)"));
}

class Danger : public testing::TestWithParam<std::pair<const char*, int>> {};

TEST_P(Danger, CountsTheTilesOnWhichHeIsAlwaysCaught) {
    const auto danger =
        nlohmann::json::parse(test::run_waka({"lab", "danger", "--ghost", GetParam().first, "--json"}).out);
    EXPECT_EQ(danger["always_caught"], GetParam().second);
    EXPECT_EQ(danger["tiles"], 294);
    EXPECT_EQ(std::ranges::count_if(danger["shares"], [](const auto& tile) { return tile["share"] == 1; }),
              GetParam().second);
}

INSTANTIATE_TEST_SUITE_P(LabCommand, Danger,
                         testing::Values(std::pair("blinky", 235), std::pair("pinky", 115),
                                         std::pair("clyde", 43)));

TEST(LabCommand, RefusesBadQuestions) {
    const test::ScratchFolder folder;
    const std::string blank = folder.write("blank.bin", Bytes(0x4000, 0)).string();
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"lab"}, "Add one of: map danger lessons lesson."},
        {{"lab", "map", "--pacman", "15,23,up"}, "`waka lab map --help`"},
        {{"lab", "map", "--ghost", "blinky"}, "nothing says where Pac-Man is"},
        {{"lab", "map", "--ghost", "sue", "--pacman", "15,23,up"}, "`sue` is not a ghost"},
        {{"lab", "map", "--ghost", "blinky", "--pacman", "15,23"}, "X,Y,DIRECTION"},
        {{"lab", "map", "--ghost", "blinky", "--pacman", "15,22,up"}, "--pacman: (15,22) is a wall"},
        {{"lab", "map", "--ghost", "blinky", "--phase", "blue"}, "is not a phase"},
        {{"lab", "map", blank, "--set", "builtin", "--ghost", "blinky", "--phase", "scatter"},
         "lead to no maze"},
        {{"lab", "danger", "--ghost", "clyde", "--blinky", "21,8"}, "only Inky"},
        {{"lab", "danger", "--ghost", "clyde", "--json", "--screenshot", "-"}, "--json"},
        {{"lab", "lesson", "overflo"}, "Did you mean `overflow`?"},
        {{"lab", "lesson", "overflow", "--input", "x.input"}, "from power-on"},
    };
    for (const auto& [arguments, message] : cases) {
        const test::Outcome outcome = test::run_waka(arguments);
        EXPECT_EQ(outcome.status, 2) << message;
        EXPECT_THAT(outcome.err, HasSubstr(message));
    }
}

}  // namespace
}  // namespace waka::lab
