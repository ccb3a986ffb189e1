#include <map>
#include <random>

#include "debug/commands/commands.hpp"
#include "ghosts/explain.hpp"
#include "ghosts/ghost_line.hpp"
#include "lab/hacks.hpp"
#include "search/search.hpp"

namespace waka::lab {
namespace {

constexpr std::array kStick{board::button::kUp, board::button::kLeft, board::button::kDown,
                            board::button::kRight};

/// Plays at random, with lives to spare.
void wander(replay::Timeline& timeline, std::mt19937& random) {
    if (timeline.state().frame % 24 == 0) timeline.hold(kStick[random() % 4]);
    if (timeline.state().frame % 500 == 0) timeline.input(replay::Poke{0x4e14, 3});
}

std::vector<std::string> deviations_of(const replay::Timeline& timeline) {
    std::vector<std::string> found;
    for (const Ghost ghost : kGhosts) {
        for (const Mode each : {Mode::Scatter, Mode::Chase, Mode::Eaten}) {
            const Deviation deviation = timeline.aims()->deviations().of(ghost, each);
            if (deviation.own_target)
                found.push_back(fmt::format("{} {} target", name_of(ghost), name_of(each)));
        }
    }
    if (timeline.aims()->deviations().of(Ghost::Clyde, Mode::Chase).own_steering)
        found.emplace_back("steering");
    return found;
}

TEST(Aims, AreTheTargetsThatTheRegistersShow) {
    const Hack hack = random_corners();
    replay::Timeline fast = hack.in_game(), stepped = fast;
    arrange(fast, "place pacman 1,9 up");  // next to an energizer
    arrange(stepped, "place pacman 1,9 up");
    const u16 targeted = hack.address_of("choose_direction"),
              at_random = hack.address_of("choose_random_direction");
    std::array<std::optional<Tile>, 4> logged;
    std::array<int, 2> counts{};
    std::mt19937 random(1), same(1);
    for (int frame = 0; frame < 900; ++frame) {
        if (frame > 30) wander(fast, random);
        if (frame > 30) wander(stepped, same);
        fast.run_frame();
        do {
            const z80::Registers& cpu = stepped.state().cpu;
            if (cpu.pc != targeted && cpu.pc != at_random) continue;
            logged.at(stepped.machine().peek(hack.address_of("choosing_ghost"))) =
                cpu.pc == targeted ? std::optional(tile_of(Pair::of_word(cpu.de()))) : std::nullopt;
            ++counts[cpu.pc == targeted ? 0 : 1];
        } while (!stepped.step().ended_frame);
        for (const Ghost ghost : kGhosts) {
            ASSERT_EQ(watcher_of(fast).aimed(ghost), logged[index_of(ghost)]) << frame << name_of(ghost);
            ASSERT_EQ(watcher_of(stepped).aimed(ghost), logged[index_of(ghost)]) << frame << name_of(ghost);
        }
    }
    EXPECT_GT(counts[0], 50);
    EXPECT_GT(counts[1], 20);
}

TEST(Aims, AProgramThatFollowsTheRulesGivesTheLinesOfItsRamAlone) {
    for (const board::Timing timing : {board::Timing::Board, board::Timing::Mame}) {
        replay::Timeline timeline(Hack().power_on(timing));
        Watcher asked, read;
        std::mt19937 random(2);
        for (int frame = 0; frame < 5000; ++frame) {
            if (frame == 2500) start_game(timeline);  // until then, the demo
            wander(timeline, random);
            timeline.run_frame();
            asked.observe(timeline.state(), timeline.aims());
            read.observe(timeline.state());
            for (const Ghost ghost : kGhosts) ASSERT_EQ(asked.target(ghost), read.target(ghost)) << frame;
            if (frame % 50 != 0) continue;
            std::string line = ghost_line(asked);
            for (auto at = line.find(",\"aimed\":"); at != std::string::npos; at = line.find(",\"aimed\":"))
                line.erase(at, line.find('}', at) - at + (line[at + 9] == '{' ? 1 : 0));
            ASSERT_EQ(line, ghost_line(read));
        }
        EXPECT_THAT(deviations_of(timeline), testing::IsEmpty());
    }
}

TEST(Aims, TheTrialFindsEachKindOfHackBeforeAnyGhostHasChosen) {
    struct Case {
        Hack hack;
        std::vector<std::string> found;
    };
    const std::vector<Case> cases{
        {Hack(), {}},
        {overflow_fixed(), {"pinky chase target"}},
        {random_corners(), {"blinky scatter target"}},
        {Hack().write("aim_clyde", 0x15, "41"), {"clyde chase target"}},  // shy at exactly 8 tiles too
        {Hack().write("aim_clyde", 0x15, "3d"), {"clyde chase target"}},  // bold at a squared distance of 61
        {Hack().write("aim_inky", 0x1e, "00"), {"inky chase target"}},    // his pivot is 1 ahead
        // From level 5 on, Pinky aims at Pac-Man himself.
        {Hack().divert("aim_pinky", kPinkyChases, "ed 5b 39 4d  3a 13 4e  fe 04  30 07  2a 1c 4d 29 29 19 eb",
                       "aim_pinky", kPinkyHasTarget),
         {"pinky chase target"}},
        {Hack().write("aim_blue_ghost", 0x18, "2d"),  // the eyes aim at the door's other half
         {"blinky eaten target", "pinky eaten target", "inky eaten target", "clyde eaten target"}},
    };
    for (const Case& each : cases) EXPECT_EQ(deviations_of(each.hack.in_game()), each.found);
}

TEST(Aims, AHackThatBehavesInTheDemoIsTriedAgainInAGame) {
    // Pinky aims at Pac-Man himself while game_state is 3.
    const Hack hack =
        Hack().divert("aim_pinky", kPinkyChases, "ed 5b 39 4d  3a 00 4e  fe 03  28 07  2a 1c 4d 29 29 19 eb",
                      "aim_pinky", kPinkyHasTarget);
    replay::Timeline timeline(hack.power_on());
    while (!in_play(timeline.state().dump_ram())) timeline.run_frame();
    EXPECT_THAT(deviations_of(timeline), testing::IsEmpty());
    ASSERT_TRUE(start_game(timeline));
    EXPECT_THAT(deviations_of(timeline), testing::ElementsAre("pinky chase target"));
    EXPECT_FALSE(start_game(timeline, 5));
}

TEST(Aims, OtherTiesShortenThePathsButKeepTheTargets) {
    Hack hack;
    const auto& program = hack.set().image.program;
    const u16 start = hack.address_of("choose_direction");
    const Bytes compare{0x37, 0xed, 0x52};  // scf; sbc hl,de
    const auto found = std::ranges::search(std::span(program).subspan(start, 64), compare);
    ASSERT_FALSE(found.empty());
    replay::Timeline timeline =
        hack.write("choose_direction", static_cast<int>(found.data() - &program[start]), "b7").in_game();
    arrange(timeline, "phase chase");
    run(timeline, 30);
    EXPECT_THAT(deviations_of(timeline), testing::ElementsAre("steering"));
    const Watcher watcher = watcher_of(timeline);
    EXPECT_EQ(watcher.target(Ghost::Blinky), pacman_tile(watcher.ram()));
    EXPECT_EQ(watcher.path(Ghost::Blinky).size(), 2);
}

TEST(Aims, NoFrameStatesATargetThatAHackDidNotUse) {
    replay::Timeline timeline = overflow_fixed().in_game();
    std::mt19937 random(3);
    Lab lab;
    int facing_up = 0;
    for (int frame = 0; frame < 6000; ++frame) {
        wander(timeline, random);
        timeline.run_frame();
        lab.observe(timeline.state(), timeline.aims());
        const Watcher& now = lab.watcher();
        const std::optional<Tile> goal = now.in_play() ? now.target(Ghost::Pinky) : std::nullopt;
        if (!goal || mode(now.ram(), Ghost::Pinky) != Mode::Chase) continue;
        ASSERT_EQ(goal, now.aimed(Ghost::Pinky));
        if (pacman_direction(now.ram()) != Direction::Up) continue;
        ASSERT_LE(std::abs(goal->x - pacman_tile(now.ram()).x), 2) << frame;
        ++facing_up;
    }
    EXPECT_GT(facing_up, 50);
    EXPECT_THAT(caveat(lab).value_or(""), HasSubstr("other rules for pinky's chase target, so"));
}

TEST(Aims, AHackThatTheTrialMissesIsNoticedAtItsFirstChoice) {
    // Pinky aims at Pac-Man himself while there is a credit.
    replay::Timeline timeline =
        Hack()
            .divert("aim_pinky", kPinkyChases, "ed 5b 39 4d  3a 6e 4e  b7  20 07  2a 1c 4d 29 29 19 eb",
                    "aim_pinky", kPinkyHasTarget)
            .in_game();
    arrange(timeline, "phase chase;still pacman;place pacman 6,26 left;place pinky 21,8 down");
    EXPECT_THAT(deviations_of(timeline), testing::IsEmpty());
    timeline.input(replay::Poke{0x4e6e, 1});
    run(timeline, 3);
    EXPECT_EQ(watcher_of(timeline).target(Ghost::Pinky), (Tile{6, 26}));
}

TEST(Aims, GoingBackGivesWhatTheRunForwardHad) {
    replay::Timeline timeline = overflow_fixed().in_game();
    std::mt19937 random(4);
    std::map<u64, std::string> lines;
    while (timeline.state().frame < 3000) {
        wander(timeline, random);
        timeline.run_frame();
        if (timeline.state().frame % 97 == 0)
            lines[timeline.state().frame] = ghost_line(watcher_of(timeline));
    }
    for (const auto& [frame, line] : lines) {
        timeline.seek(replay::Moment::before_frame(2999));
        timeline.seek(replay::Moment::before_frame(frame));
        EXPECT_EQ(ghost_line(watcher_of(timeline)), line);
    }
}

TEST(Aims, ASearchCannotFindAnOverflowThatIsFixed) {
    const auto finds = [](const Hack& hack, const char* x) {
        replay::Timeline timeline = hack.in_game();
        arrange(timeline, "phase chase");
        const std::string goal = fmt::format(
            "pinky.mode == chase && pacman.direction == up && pinky.target.x == {} && pinky.target.y == "
            "pacman.tile.y - 4",
            x);
        const search::Problem problem{.start = timeline.machine(),
                                      .until = expr::Expression::parse(goal, hack.symbols()),
                                      .aims = timeline.aims()};
        return search::search(problem, 1, 1,
                              [](const search::Outcome& so_far) { return so_far.frames_run < 10'000; })
            .found;
    };
    EXPECT_TRUE(finds(Hack(), "pacman.tile.x - 4"));
    EXPECT_FALSE(finds(overflow_fixed(), "pacman.tile.x - 4"));
    EXPECT_TRUE(finds(overflow_fixed(), "pacman.tile.x"));
}

TEST(Aims, WithTheOverflowFixedATestOfItFailsAndTheOppositePasses) {
    const test::ScratchFolder folder;
    for (const auto& [name, hack] : {std::pair("plain", Hack()), std::pair("fixed", overflow_fixed())})
        folder.write(fmt::format("{}.bin", name), ByteView(hack.set().image.program).first(0x4000));
    folder.write("up.input",
                 "100 coin1\n105 -\n130 start1\n135 -\n400 phase chase\n400 still pacman\n"
                 "400 place pacman 15,23 up\n400 place pinky 21,8 down\n");
    const auto status = [&](const char* roms, int x) {
        const Path file = folder.write(
            "t.toml",
            fmt::format(
                "roms = \"{}.bin\"\nset = \"builtin\"\ninput = \"up.input\"\nframes = 460\n[[expect]]\n"
                "eventually = \"pinky.target.x == {} && pinky.target.y == 19\"\n",
                roms, x));
        return test::run_waka({"test", file.string()}).status;
    };
    EXPECT_EQ(status("plain", 11), 0);
    EXPECT_EQ(status("plain", 15), 1);
    EXPECT_EQ(status("fixed", 11), 1);
    EXPECT_EQ(status("fixed", 15), 0);
}

TEST(Aims, WhyGivesTheRealTarget) {
    const Hack hack = overflow_fixed();
    replay::Timeline timeline = hack.in_game();
    debug::Engine engine(timeline, {hack.set()});
    std::string said;
    for (const char* line : {"phase chase", "still pacman", "place pacman 15,23 up", "place pinky 21,8 down",
                             "frame 5", "why pinky", "print pinky.aimed.x + 1000"}) {
        debug::Reply reply = debug::execute(engine, line);
        while (engine.busy()) reply = debug::reply_to(engine, engine.advance({}));
        said += reply.error + reply.text;
    }
    EXPECT_THAT(said,
                testing::AllOf(HasSubstr("target (15,19)"), HasSubstr("its own rule"), HasSubstr("1015")));
}

}  // namespace
}  // namespace waka::lab
