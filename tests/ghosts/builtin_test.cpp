#include <gmock/gmock.h>

#include "expr/symbol_file.hpp"
#include "ghosts/choice_check.hpp"
#include "ghosts/explain.hpp"
#include "ghosts/scene.hpp"
#include "search/opening.hpp"
#include "search/search.hpp"

namespace waka::ghosts {
namespace {

using Choices = std::array<std::optional<LoggedChoice>, 4>;

/// The built-in game, run an instruction at a time to read each choice from the registers.
class SteppedGame {
public:
    explicit SteppedGame(board::Timing timing)
        : SteppedGame(replay::launch({.roms = "builtin", .timing = timing}, search::default_opening())) {}
    explicit SteppedGame(const replay::Launch& launch)
        : timeline(search::play_opening(launch)), symbols_(expr::automatic_symbols(launch.set)) {}

    [[nodiscard]] search::Route find(const char* goal) const {
        const search::Problem problem{timeline.machine(), expr::Expression::parse(goal, symbols_)};
        const search::Outcome outcome = search::search(
            problem, 1, 2, [](const search::Outcome& so_far) { return so_far.frames_run < 2'000'000; });
        EXPECT_TRUE(outcome.found) << goal;
        return outcome.route;
    }

    /// Plays a route, and compares each frame's choices with the lab's.
    void check_along(const search::Route& route) {
        auto move = route.moves.begin();
        while (timeline.state().frame < route.end) {
            if (move != route.moves.end() && move->frame == timeline.state().frame)
                timeline.hold((move++)->buttons);
            const Choices choices = step_frame();
            lab.observe(timeline.state());
            if (!lab.watcher().in_play()) continue;
            for (const Ghost ghost : kGhosts) check.compare(lab.watcher(), ghost, choices[index_of(ghost)]);
            if (lab.watcher().pass_through()) pass_throughs.push_back(lab.watcher().frame());
        }
    }

    replay::Timeline timeline;
    Lab lab;
    ChoiceCheck check;
    std::vector<u64> pass_throughs;

private:
    [[nodiscard]] u16 address_of(const char* name) const {
        return static_cast<u16>(symbols_.find(name)->value);
    }

    Choices step_frame() {
        const board::Machine& machine = timeline.machine();
        const z80::Registers& cpu = machine.state().cpu;
        const auto way_in_a = [&] { return direction_of(cpu.a); };
        const u16 aim = address_of("choose_direction"), aimed = address_of("direction_chosen");
        const u16 draw = address_of("choose_random_direction"), drawn = address_of("random_direction_chosen");
        Choices choices;
        do {
            if (cpu.pc != aim && cpu.pc != aimed && cpu.pc != draw && cpu.pc != drawn) continue;
            std::optional<LoggedChoice>& choice = choices.at(machine.peek(address_of("choosing_ghost")));
            if (cpu.pc == aim || cpu.pc == draw) choice = {tile_of(Pair::of_word(cpu.hl())), way_in_a()};
            if (cpu.pc == aim) choice->target = tile_of(Pair::of_word(cpu.de()));
            if (cpu.pc == aimed || cpu.pc == drawn) choice.value().taken = way_in_a();
            if (cpu.pc == drawn) {
                const u16 index = address_of("rng_index");
                choice->first_try = direction_of(machine.peek(machine.peek_word(index)));
            }
        } while (!timeline.step().ended_frame);
        return choices;
    }

    expr::Symbols symbols_;
};

TEST(BuiltInGame, EveryChoiceIsPredictedInEveryMode) {
    SteppedGame game(board::Timing::Board);
    game.check_along(game.find("game.dots_eaten >= 120 && [blinky_eyes_state] == 2"));
    EXPECT_THAT(game.check.faults, testing::IsEmpty());
    EXPECT_GT(game.check.predicted, 300);
    EXPECT_LT(game.check.excused, 5);
    EXPECT_EQ(caveat(game.lab), std::nullopt);
    for (const Mode each : {Mode::Scatter, Mode::Chase, Mode::Frightened, Mode::Eaten}) {
        const auto seen = [&](Ghost ghost) { return game.lab.tally(ghost, each).checked > 0; };
        EXPECT_TRUE(std::ranges::any_of(kGhosts, seen)) << name_of(each);
    }
}

TEST(BuiltInGame, APassThroughIsASwapOfTilesThatPacManSurvives) {
    SteppedGame game(board::Timing::Mame);
    search::Route route = game.find("pass_through");
    const u64 frame = route.end - 1;
    route.end += 2;
    game.check_along(route);
    EXPECT_THAT(game.check.faults, testing::IsEmpty());
    EXPECT_THAT(game.pass_throughs, testing::ElementsAre(frame));
    EXPECT_EQ(game.timeline.machine().peek(0x4da4), 0) << "nobody has been hit";
    const PassThrough event = game.lab.last_pass_through().value();
    EXPECT_EQ(squared_distance(event.pacman_from, event.pacman_to), 1);
}

TEST(BuiltInGame, ProjectedPathsAreTheRealOnesWhileTargetsStandStill) {
    SteppedGame game(board::Timing::Board);
    std::vector<Tile> real;
    std::vector<Tile> projected;
    // The first scatter phase, in which Blinky's target is his corner. Up keeps Pac-Man off the energizers.
    game.timeline.hold(board::button::kUp);
    for (Watcher watcher; projected.empty() || phase(watcher.ram()).index == 0;) {
        ASSERT_LT(game.timeline.state().frame, 2000);
        game.timeline.run_frame();
        watcher.observe(game.timeline.state());
        if (projected.empty() && watcher.chose(Ghost::Blinky)) projected = watcher.path(Ghost::Blinky);
        const Tile ahead = look_ahead(watcher.ram(), Ghost::Blinky);
        if (!projected.empty() && (real.empty() || real.back() != ahead)) real.push_back(ahead);
    }
    const std::size_t common = std::min(real.size(), projected.size());
    EXPECT_GT(common, 25);
    real.resize(common);
    projected.resize(common);
    EXPECT_EQ(projected, real);
}

TEST(BuiltInGame, AHackWithOtherCornersIsNoticed) {
    replay::Launch launch = replay::launch({.roms = "builtin"}, search::default_opening());
    // Blinky's corner is loaded by `ld de,221d`; the hack sends him to Clyde's.
    const Bytes load{0x11, 0x1d, 0x22};
    const auto found = std::ranges::search(launch.set.image.program, load);
    ASSERT_FALSE(found.empty());
    found[1] = 0x40;
    found[2] = 0x3b;
    launch.machine = board::Machine(std::make_shared<board::Roms>(launch.set.image), board::Timing::Board);
    replay::Timeline timeline = search::play_opening(launch);
    Lab lab;
    while (timeline.state().frame < 3000) {
        timeline.run_frame();
        lab.observe(timeline.state());
    }
    EXPECT_THAT(caveat(lab).value_or(""), testing::ContainsRegex("of blinky's [0-9]+ scatter turns were"));
}

}  // namespace
}  // namespace waka::ghosts
