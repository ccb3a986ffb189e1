#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>

#include "ghosts/explain.hpp"
#include "ghosts/recording.hpp"
#include "ghosts/scene.hpp"
#include "harness/harness.hpp"
#include "support/text.hpp"

namespace waka::ghosts {
namespace {

struct Scenario {
    std::string name;
    std::size_t choices;  // in play, and not in a frame that changed the ghost's mode
    std::vector<std::string> pass_throughs;
};

void PrintTo(const Scenario& scenario, std::ostream* out) { *out << scenario.name; }

/// A choice that was logged from the CPU's registers.
struct LoggedChoice {
    std::string facts;  // mode, tile, way in, target and way out
    std::string first_try;
    bool edge;
};

using ChoiceLog = std::map<std::pair<u64, Ghost>, LoggedChoice>;

ChoiceLog read_choices(const std::string& scenario) {
    ChoiceLog log;
    const std::string table = test::contents_of(test::recording_file(scenario, ".decisions.tsv"));
    for (const std::string_view line : split(table, '\n')) {
        const auto c = split(line, '\t');
        if (c.size() != 13 || c[11] != "1") continue;
        log[{*parse_digits(c[0], 10), *ghost_named(c[1])}] = {
            fmt::format("{} {} {} {} {} {} {}", c[2], c[3], c[4], c[5], c[6], c[7], c[8]), std::string(c[10]),
            c[12] == "edge"};
    }
    return log;
}

std::string prediction_for(const Turn& turn, std::string_view first_try) {
    const auto tried = direction_of(std::ranges::find(kDirectionNames, first_try) - kDirectionNames.begin());
    const Direction way = turn.target ? *turn.predicted() : first_open_way(turn.ways, tried).value();
    return fmt::format(
        "{} {} {} {} {} {}", name_of(turn.mode), turn.tile.x, turn.tile.y, name_of(turn.incoming),
        turn.target ? fmt::format("{} {}", turn.target->x, turn.target->y) : "- -", name_of(way));
}

class Recording : public testing::TestWithParam<Scenario> {};

TEST_P(Recording, EveryChoiceAndPassThroughIsFoundAndNoOther) {
    if (!test::have_recordings()) GTEST_SKIP() << test::kNoRecordings;
    const ChoiceLog log = read_choices(GetParam().name);
    Lab lab;
    std::size_t predicted = 0;
    std::vector<std::string> faults;
    std::vector<std::string> pass_throughs;
    test::play_recording(GetParam().name, [&](u64 frame, const RamDump& ram) {
        lab.observe(frame, ram);
        for (const Ghost ghost : kGhosts) {
            const auto where = [&] { return fmt::format("{} {}", frame, name_of(ghost)); };
            if (lab.watcher().passed_through(ghost)) pass_throughs.push_back(where());
            const std::optional<Turn> turn = turn_in(lab.watcher(), ghost);
            const auto logged = log.find({frame, ghost});
            if (logged == log.end()) {
                if (turn && !turn->uncertain) faults.push_back(where() + ": no choice was made");
            } else if (logged->second.edge) {
                if (turn && !turn->uncertain) faults.push_back(where() + ": should be uncertain");
            } else if (turn && prediction_for(*turn, logged->second.first_try) == logged->second.facts) {
                ++predicted;
            } else {
                faults.push_back(where() + ": should be " + logged->second.facts);
            }
        }
    });
    EXPECT_THAT(faults, testing::IsEmpty());
    EXPECT_EQ(predicted, GetParam().choices);
    EXPECT_EQ(pass_throughs, GetParam().pass_throughs);
    EXPECT_EQ(lab.tally().missed, 0);
    EXPECT_GT(lab.tally().checked, predicted * 9 / 10);
    EXPECT_EQ(caveat(lab), std::nullopt);
}

// 13,012 choices in all.
INSTANTIATE_TEST_SUITE_P(Original, Recording,
                         testing::Values(Scenario{"attract", 833}, Scenario{"chase", 987},
                                         Scenario{"frightened", 793},
                                         Scenario{"pass-through", 183, {"1288 blinky"}},
                                         Scenario{"blue-collision", 444}, Scenario{"safe-spot", 7002},
                                         Scenario{"elroy", 1661}, Scenario{"no-fright", 397},
                                         Scenario{"kill-screen", 712, {"2231 blinky"}}),
                         [](const auto& test) {
                             std::string name = test.param.name;
                             std::ranges::replace(name, '-', '_');
                             return name;
                         });

TEST(SafeSpotRecording, ProjectedPathsAreTheRealOnes) {
    if (!test::have_recordings()) GTEST_SKIP() << test::kNoRecordings;
    constexpr u64 kSettled = 7000;  // from here on these two ghosts' targets stand still
    struct Walk {
        Ghost ghost;
        std::vector<Tile> real;
        std::vector<std::pair<std::size_t, std::vector<Tile>>> projected;  // with its start in `real`
    };
    std::array<Walk, 2> walks{{{Ghost::Blinky}, {Ghost::Pinky}}};
    test::play_recording("safe-spot", [&](u64 frame, const RamDump& ram) {
        if (frame < kSettled) return;
        for (Walk& walk : walks) {
            const Tile ahead = look_ahead(ram, walk.ghost);
            if (walk.real.empty() || walk.real.back() != ahead) walk.real.push_back(ahead);
            walk.projected.emplace_back(walk.real.size() - 1, path(ram, walk.ghost));
        }
    });
    for (const Walk& walk : walks) {
        ASSERT_GT(walk.real.size(), 1000);
        for (const auto& [start, tiles] : walk.projected) {
            ASSERT_EQ(tiles.size(), 30) << "each circles a loop of 30 tiles";
            const std::size_t known = std::min(tiles.size(), walk.real.size() - start);
            ASSERT_TRUE(std::equal(tiles.begin(), tiles.begin() + known, walk.real.begin() + start)) << start;
        }
    }
}

}  // namespace
}  // namespace waka::ghosts
