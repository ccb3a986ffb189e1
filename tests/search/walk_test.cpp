#include <gmock/gmock.h>

#include <set>

#include "harness/harness.hpp"
#include "search/drawing.hpp"
#include "search/milestone.hpp"
#include "search/resume_file.hpp"
#include "search/search.hpp"
#include "search/walker.hpp"
#include "small_maze.hpp"

namespace waka::search {
namespace {

Problem tidepool(const replay::Script& opening, const char* until) {
    const replay::Launch launch = replay::launch({.roms = "builtin"}, opening);
    return {play_opening(launch).machine(), expr::Expression::parse(until, {}),
            expr::Expression::parse("game.dying", {})};
}

Problem small_maze(const char* until) {
    return tidepool(replay::parse_script(test::SmallMaze().script, "small"), until);
}

TEST(Player, IsFoundOnTheTileThatTheGameSays) {
    const Problem problem = tidepool(default_opening(), "0");
    Runner runner(problem);
    const Leg wait = wait_for_stick(runner, {.now = {problem.start.state()}});
    ASSERT_EQ(wait.end, Leg::End::Choice);
    const board::State& start = wait.trail.now.state;
    const Player player = locate_player(runner, start).value();

    runner.restore(start);
    const std::vector<Move> moves{{start.frame, board::button::kLeft},
                                  {start.frame + 30, board::button::kDown}};
    std::set<int> cells;
    while (runner.state().frame < start.frame + 100) {
        ASSERT_EQ(runner.follow(moves, runner.state().frame + 1), Verdict::Open);
        const ghosts::Tile tile = ghosts::pacman_tile(runner.state().dump_ram());
        const Cell cell = player.cell(runner.state());
        EXPECT_EQ(cell.x, tile.x);
        EXPECT_EQ(cell.y + kRowsAboveGrid, tile.y);
        cells.insert(cell.index());
    }
    EXPECT_GE(cells.size(), 8);
}

TEST(Chart, TakesATileThatMostlyChangesForAnItemAndFindsTheWayToIt) {
    constexpr int kRight = 1, kLeft = 3, kCoin = 7, kFloor = 0;
    board::State state;
    state.ram[0x40 + (27 - 6) * 32 + 5] = kCoin;
    Chart chart;
    chart.enter_maze(state);
    for (int x = 2; x < 6; ++x) chart.learn({{x, 5}, kRight, true, kFloor, x == 3});
    EXPECT_EQ(chart.items_left(state, Chart::Items::All), 0);

    chart.learn({{20, 20}, kRight, true, kCoin, true});
    EXPECT_EQ(chart.items_left(state, Chart::Items::Scarce), 1);
    EXPECT_EQ(chart.distance(state, {2, 5}, Chart::Items::All, kNoWay), 4);
    EXPECT_GT(chart.distance(state, {2, 5}, Chart::Items::All, kRight), 4);
    EXPECT_EQ(chart.exit({3, 5}, kLeft), Chart::Exit::Open);
}

TEST(Chart, BelievesInAWallOnlyTheSecondTime) {
    Chart chart;
    chart.learn({{2, 5}, 0, false});
    EXPECT_EQ(chart.exit({2, 5}, 0), Chart::Exit::Unknown);
    chart.learn({{2, 5}, 0, false});
    EXPECT_EQ(chart.exit({2, 5}, 0), Chart::Exit::Closed);
    chart.doubt_walls();
    EXPECT_EQ(chart.exit({2, 5}, 0), Chart::Exit::Unknown);
}

TEST(Walker, SeesAScoreRollOver) {
    EXPECT_EQ(rise(100, 150), 50);
    EXPECT_EQ(rise(999'990, 0), 10);
    EXPECT_EQ(rise(999'000, 600), 1600);
    EXPECT_EQ(rise(500'000, 0), -500'000);
    EXPECT_EQ(rise(9, 0), -9);
}

TEST(Par, IsNotSetByAStrayBonus) {
    Par par;
    par.vote(3100);
    EXPECT_TRUE(par.is_met_by(3000));
    for (const i64 yield : {3000, 3000, 3000, 3100, 3000, 3000}) par.vote(yield);
    EXPECT_TRUE(par.is_met_by(3000));
    EXPECT_FALSE(par.is_met_by(1400));
}

TEST(Milestone, IsTheGoalWithoutItsTermsAboutTheValue) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"level == 2 && game.score >= 9000", "level == 2"},
        {"game.score>1&&(a || b) && [c && d]", "(a || b) && [c && d]"},
        {"level == 2", ""},
        {"game.score >= 9000", ""},
        {"level == 2 && game.score >= 9000 || a", ""},
        {"a ? b : c && game.score > 1", ""},
    };
    for (const auto& [until, milestone] : cases)
        EXPECT_EQ(milestone_of(until, " game.score"), milestone) << until;
    EXPECT_EQ(milestone_of("a && b", ""), "");
}

TEST(Drawing, ShowsEachCellsFirstExitAndTheTurns) {
    const std::vector<Cell> cells{{0, 4}, {1, 4}, {2, 4}, {2, 5}, {1, 5}, {1, 4}, {1, 3}};
    EXPECT_EQ(route_as_text(cells), "  E\nS > v\n  ^ <\n\nRDLU");
}

TEST(Walk, GoesOnFromTheMazesThatASavedSearchHadCleared) {
    const Problem problem = small_maze("level == 2 && game.dots_eaten == 10");
    Problem walked = problem;
    walked.is_pattern = true;  // so that random play does not get there first
    Progress progress;
    const Outcome stopped = search(
        walked, 1, 2, [&](const Outcome&) { return progress.mazes == 0; }, progress);
    ASSERT_FALSE(stopped.found);

    Progress saved = parse_saved_search(format_saved_search({0, progress}), "file").progress;
    const Outcome outcome = search(
        walked, 2, 2, [](const Outcome& so_far) { return so_far.frames_run < 1'000'000; }, saved);
    ASSERT_TRUE(outcome.found);
    EXPECT_TRUE(outcome.route.until(progress.cleared.end) == progress.cleared);
    EXPECT_EQ(Runner(problem).follow(outcome.route.moves, outcome.route.end), Verdict::Reached);
    EXPECT_EQ(saved.runs, 2);
    EXPECT_GT(saved.frames_run, progress.frames_run);

    progress.cleared.moves.clear();
    progress.cleared.end += 3000;  // he is caught by then
    EXPECT_THAT(test::refusal_of([&] {
                    search(
                        walked, 2, 1, [](const Outcome&) { return false; }, progress);
                }),
                testing::HasSubstr("no longer lead"));
}

}  // namespace
}  // namespace waka::search
