#include <gmock/gmock.h>

#include <algorithm>

#include "base/text.hpp"
#include "harness/harness.hpp"
#include "media/png.hpp"
#include "small_maze.hpp"

namespace waka {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class FindCommand : public testing::Test {
protected:
    test::Outcome find(std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"find", "--output", output});
        return test::run_waka(flags);
    }

    /// The ghost lines of the script that was found, played with no flags.
    std::string replayed() { return test::run_waka({"run", "--input", output, "--ghosts", "-"}).out; }

    static std::string last_line_of(const std::string& text) {
        return text.substr(text.rfind('\n', text.size() - 2) + 1);
    }

    const test::ScratchFolder folder;
    const std::string output = folder / "found.input";
};

TEST_F(FindCommand, FindsAPassThroughThatReplaysFromPowerOn) {
    const test::Outcome outcome = find({"--until", "pass_through", "--timing", "mame", "--seconds", "600"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, StartsWith("found at frame "));
    EXPECT_THAT(test::contents_of(output), HasSubstr("400 coin1\n405 -\n450 start1\n455 -\n"));
    EXPECT_THAT(last_line_of(replayed()), HasSubstr("\"pass_through\":true"));
}

TEST_F(FindCommand, ClearsALevelWithoutDyingOrAnyHint) {
    ASSERT_EQ(find({"--until", "level == 2", "--avoid", "game.dying", "--seconds", "600"}).status, 0);
    const std::string lines = replayed();
    EXPECT_THAT(last_line_of(lines), HasSubstr("\"level\":2"));
    EXPECT_EQ(lines.find("\"dying\":true"), std::string::npos);
}

TEST_F(FindCommand, PlaysWellWhenTheGoalAsksForAScoreAtTheNextLevel) {
    const test::SmallMaze maze;
    const int perfect = 10 * maze.pearls + 50 + 200 + 400 + 800 + 1600;
    const test::Outcome outcome = find({"--input", folder.write("small.input", maze.script), "--until",
                                        fmt::format("level == 2 && game.score >= {}", perfect), "--avoid",
                                        "game.dying", "--maximize", "game.score", "--seconds", "3000"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    // Points from the second maze would meet the goal too.
    EXPECT_THAT(last_line_of(replayed()),
                HasSubstr(fmt::format(R"("score":{},"lives":3,"dots_eaten":0)", perfect)));
}

TEST_F(FindCommand, APatternNeverTurnsBackAndForgivesEarlyPresses) {
    const Path opening = folder.write("small.input", test::SmallMaze().script);
    const auto find_pattern = [&](const char* jobs) {
        return find({"--input", opening, "--until", "level == 2", "--avoid", "game.dying", "--pattern",
                     "--screenshot", folder / "route.png", "--jobs", jobs, "--seconds", "3000"});
    };
    const test::Outcome outcome = find_pattern("1");
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, testing::ContainsRegex("up to ([6-9]|1[0-6]) frames early"));
    EXPECT_THAT(outcome.out, testing::ContainsRegex("< S|S >"));
    EXPECT_THAT(last_line_of(outcome.out), Not(testing::ContainsRegex("L ?R|R ?L|U ?D|D ?U")));
    EXPECT_EQ(media::read_png(folder / "route.png").width, 4 * 224);

    const std::string script = test::contents_of(output), on_time = last_line_of(replayed());
    EXPECT_THAT(on_time, HasSubstr("\"level\":2"));
    std::string early;
    for (const std::string_view line : split(script, '\n')) {
        const std::string_view first_word = line.substr(0, line.find(' '));
        const u64 frame = parse_digits(first_word, 10).value_or(0);
        early += frame > 610 ? fmt::format("{}{}\n", frame - 6, line.substr(first_word.size()))
                             : fmt::format("{}\n", line);
    }
    folder.write("found.input", early);
    EXPECT_EQ(last_line_of(replayed()), on_time);

    ASSERT_EQ(find_pattern("3").status, 0);
    EXPECT_EQ(test::contents_of(output), script) << "the threads make no difference";
}

TEST_F(FindCommand, AShardTakesItsOwnSeeds) {
    const auto script_with = [&](const char* flag, const char* value) {
        EXPECT_EQ(find({"--until", "game.dots_eaten >= 20", flag, value, "--seconds", "600"}).status, 0);
        return test::contents_of(output);
    };
    const std::string second = script_with("--shard", "2/3");
    EXPECT_EQ(second, script_with("--seed", "2"));
    EXPECT_NE(second, script_with("--shard", "1/3"));
}

TEST_F(FindCommand, SaysHowMuchWasTriedOverAllItsRuns) {
    const std::string saved = folder / "long.search";
    const auto run = [&](const char* goal) {
        return find({"--until", goal, "--seconds", "0.01", "--resume", saved, "--shard", "2/3"});
    };
    EXPECT_THAT(run("0").out, testing::ContainsRegex("\ntried [1-9][0-9]* frames .* with seed 2;"));
    const test::Outcome again = run("0");
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.out, HasSubstr("over 2 runs, the last with seed 5;"));

    const std::string before = test::contents_of(saved);
    const test::Outcome other = run("level == 9");
    EXPECT_EQ(other.status, 2);
    EXPECT_THAT(other.err, HasSubstr("is from a search with another"));
    EXPECT_EQ(test::contents_of(saved), before);
}

TEST_F(FindCommand, ResumesVersion1) {
    const Path saved = folder.write(
        "old.search", test::contents_of(test::source_path("tests/search/samples/version-1.search")));
    const test::Outcome outcome =
        find({"--until", "level == 3", "--avoid", "game.dying", "--resume", saved, "--seconds", "600"});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.err, HasSubstr("going on after"));
    EXPECT_THAT(last_line_of(replayed()), HasSubstr("\"level\":3"));

    const test::Outcome again =
        find({"--until", "level == 3", "--avoid", "game.dying", "--resume", saved, "--seconds", "0.01"});
    EXPECT_EQ(again.out, outcome.out) << "what was found stays found";
}

TEST_F(FindCommand, SparesLivesWithoutBeingTold) {
    ASSERT_EQ(find({"--until", "game.dots_eaten == 150", "--seconds", "600"}).status, 0);
    EXPECT_THAT(last_line_of(replayed()), HasSubstr("\"lives\":3"));
}

TEST_F(FindCommand, StillLosesThemWhenThatIsTheGoal) {
    EXPECT_EQ(find({"--until", "game.lives == 1 && game.dying", "--seconds", "600"}).status, 0);
}

TEST_F(FindCommand, EndsWithTheGame) {
    // The one life is soon lost, and then the demo plays.
    const auto find_after = [&](const std::string& goal, std::vector<std::string> flags) {
        flags.insert(flags.end(), {"--dip", "lives=1", "--until", goal});
        return find(flags);
    };
    const std::string in_demo = "[game_state] == 1 && game.in_play";
    ASSERT_EQ(find_after(in_demo, {"--past-game-over", "--seconds", "600"}).status, 0);
    ASSERT_EQ(find_after("[game_state] == 1", {"--seconds", "600"}).status, 0) << "losing is a fair goal";

    // From the game's last frames, any probe would reach the demo.
    const std::string lines = replayed();
    const std::string frames = std::to_string(std::ranges::count(lines, '\n') - 5);
    const std::string state = folder / "late.state";
    ASSERT_EQ(test::run_waka({"run", "--input", output, "--frames", frames, "--save-state", state}).status,
              0);
    const std::string none = folder.write("none.input", frames + " -\n");
    for (const char* avoid : {"0", "!game.in_play"}) {
        const test::Outcome outcome = find({"--load-state", state, "--input", none, "--until", in_demo,
                                            "--avoid", avoid, "--seconds", "0.3"});
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.out, StartsWith("not found"));
    }
}

TEST_F(FindCommand, WarnsOfAStartInTheAttractModeAndOfSlipsInExpressions) {
    EXPECT_THAT(find({"--until", "frame == 460"}).err, Not(HasSubstr("warning")));
    EXPECT_THAT(find({"--until", "frame == 460", "--dip", "coinage=2c1c"}).err,
                HasSubstr("in the attract mode"));
    const test::Outcome outcome =
        find({"--until", "lives > 0", "--avoid", "[lives] < 0", "--maximize", "dots_eaten"});
    EXPECT_EQ(outcome.status, 0);
    for (const char* text : {"`[lives] > 0`?", "--avoid: `[lives] < 0` is never true", "`[dots_eaten]`?"})
        EXPECT_THAT(outcome.err, HasSubstr(text));
}

TEST_F(FindCommand, StartsWhereTheInputEnds) {
    const Path opening = folder.write("opening.input", "10 coin1\n15 -\n30 start1\n35 -\n300 left\n");
    ASSERT_EQ(find({"--input", opening, "--until", "game.dots_eaten >= 20"}).status, 0);
    EXPECT_THAT(test::contents_of(output), HasSubstr("35 -\n300 left\n"));
    EXPECT_THAT(test::contents_of(output), Not(HasSubstr("400 coin1")));

    // A script can be the opening of its own sequel.
    ASSERT_EQ(find({"--input", output, "--until", "game.dots_eaten >= 30"}).status, 0);
    EXPECT_THAT(last_line_of(replayed()), HasSubstr("\"dots_eaten\":30"));
}

TEST_F(FindCommand, GoesOnFromAState) {
    const Path opening = folder.write("opening.input", "400 coin1\n405 -\n450 start1\n455 -\n");
    const Path state = folder / "playing.state";
    ASSERT_EQ(test::run_waka({"run", "--input", opening, "--frames", "700", "--save-state", state}).status,
              0);
    ASSERT_EQ(find({"--load-state", state, "--until", "game.dots_eaten >= 20"}).status, 0);
    EXPECT_THAT(last_line_of(replayed()), HasSubstr("\"dots_eaten\":20"));
}

TEST_F(FindCommand, WaitsForAnAvoidThatHoldsAtTheStartToEnd) {
    const test::Outcome outcome = find({"--until", "game.dots_eaten >= 20", "--avoid", "!game.in_play"});
    ASSERT_EQ(outcome.status, 0) << outcome.out;
    EXPECT_THAT(outcome.err, HasSubstr("the search waits"));
    EXPECT_THAT(last_line_of(replayed()), HasSubstr("\"dots_eaten\":20"));

    // Once it has ended, it counts.
    EXPECT_EQ(find({"--until", "frame == 700", "--avoid", "frame < 500 || frame == 600", "--seconds", "0.1"})
                  .status,
              1);
}

TEST_F(FindCommand, GivesUpAtOnceOnAnAvoidThatNeverEnds) {
    const test::Outcome outcome = find({"--until", "1", "--avoid", "1"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, StartsWith("not found; --avoid holds at frame 455"));
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(FindCommand, LeavesAnOlderScriptAloneWhenItFindsNothing) {
    folder.write("found.input", "# mine\n");
    const test::Outcome outcome = find({"--until", "0", "--seconds", "0.05"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, StartsWith("not found"));
    EXPECT_EQ(test::contents_of(output), "# mine\n");
}

TEST_F(FindCommand, KeepsTheBestSoFarOnCtrlC) {
    // Opening a pipe waits for its other end, and waka opens its output once it is ready for Ctrl-C.
    const std::string script = R"sh(
        mkfifo "$1/pipe"
        "$0" find --until 0 --seconds 1000000 --output "$1/pipe" &
        exec <"$1/pipe"
        kill -INT $!; cat >"$1/found.input"; wait $!)sh";
    const test::Outcome outcome =
        test::run_program({"timeout", "120", "sh", "-c", script, test::binary_path("waka"), folder.path()});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, HasSubstr("the best so far"));
    EXPECT_THAT(replayed(), StartsWith("{\"frame\":0}"));
}

TEST_F(FindCommand, RefusesBadFlagsBeforeSearching) {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"--until", "pass_thru"}, "--until"},
        {{"--until", "0", "--avoid", "1 +"}, "--avoid"},
        {{"--until", "0", "--seconds", "soon"}, "--seconds"},
        {{"--until", "0", "--seconds", "nan"}, "--seconds"},
        {{"--until", "0", "--jobs", "0"}, "--jobs"},
        {{"--until", "0", "--shard", "3/2"}, "--shard"},
        {{"--until", "0", "--thorough"}, "--maximize"},
        {{"--until", "0", "--screenshot", folder / "a.png"}, "--pattern"},
        {{"--until", "0", "--pattern", "--screenshot", folder / "no/a.png"}, "a.png"},
        {{"--until", "0", "--resume", "-"}, "--resume"},
        {{"--until", "0", "--resume", output}, "--resume"},
        {{"--until", "0", "--resume", folder / "no/a.search"}, "a.search"},
        {{"--until", "0", "--resume", folder.write("a.input", "400 coin1\n")}, "is not a saved search"},
    };
    for (const auto& [flags, place] : cases) {
        const test::Outcome outcome = find(flags);
        EXPECT_EQ(outcome.status, 2);
        EXPECT_THAT(outcome.err, HasSubstr(place));
    }
    EXPECT_EQ(test::run_waka({"find", "--until", "0", "--output", folder / "no/such/folder"}).status, 2);
}

}  // namespace
}  // namespace waka
