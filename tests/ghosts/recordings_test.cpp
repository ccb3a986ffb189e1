#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>

#include "base/text.hpp"
#include "ghosts/choice_check.hpp"
#include "ghosts/explain.hpp"
#include "ghosts/fields.hpp"
#include "ghosts/recording.hpp"
#include "ghosts/scene.hpp"
#include "harness/harness.hpp"

namespace waka::ghosts {
namespace {

struct Scenario {
    std::string name;
    std::size_t choices;  // in play, and not in a frame that changed the ghost's mode
    std::vector<std::string> pass_throughs;
};

void PrintTo(const Scenario& scenario, std::ostream* out) { *out << scenario.name; }

struct RecordedChoice {
    LoggedChoice choice;
    std::string mode;
    bool edge;
};

using ChoiceLog = std::map<std::pair<u64, Ghost>, RecordedChoice>;

ChoiceLog read_choices(const std::string& scenario) {
    ChoiceLog log;
    const std::string table = test::contents_of(test::recording_file(scenario, ".decisions.tsv"));
    for (const std::string_view line : split(table, '\n')) {
        const auto cells = split(line, '\t');
        if (cells.size() != 13 || cells[11] != "1") continue;
        const auto number = [&](int column) { return std::stoi(std::string(cells[column])); };
        const auto way = [&](int column) {
            return direction_of(static_cast<int>(*constant_named(cells[column])));
        };
        LoggedChoice choice{.tile = {number(3), number(4)}, .incoming = way(5), .taken = way(8)};
        if (cells[6] != "-") choice.target = {number(6), number(7)};
        if (cells[10] != "-") choice.first_try = way(10);
        log[{number(0), *ghost_named(cells[1])}] = {choice, std::string(cells[2]), cells[12] == "edge"};
    }
    return log;
}

class Recording : public testing::TestWithParam<Scenario> {};

TEST_P(Recording, EveryChoiceAndPassThroughIsFoundAndNoOther) {
    if (!test::have_recordings()) GTEST_SKIP() << test::kNoRecordings;
    const ChoiceLog log = read_choices(GetParam().name);
    Lab lab;
    ChoiceCheck check;
    Deviations deviations;
    std::vector<std::string> pass_throughs;
    test::play_recording(GetParam().name, [&](u64 frame, const RamDump& ram) {
        lab.observe(frame, ram);
        for (const Ghost ghost : kGhosts) {
            if (lab.watcher().passed_through(ghost))
                pass_throughs.push_back(fmt::format("{} {}", frame, name_of(ghost)));
            const auto row = log.find({frame, ghost});
            if (row != log.end() && row->second.choice.target)
                deviations.note(ram, ghost, row->second.choice.target);
            if (row == log.end()) {
                check.compare(lab.watcher(), ghost, std::nullopt);
            } else if (row->second.edge) {
                EXPECT_TRUE(rule_may_have_changed(lab.watcher(), ghost)) << frame;
            } else {
                check.compare(lab.watcher(), ghost, row->second.choice);
                EXPECT_EQ(name_of(mode(ram, ghost)), row->second.mode) << frame;
            }
        }
    });
    EXPECT_FALSE(deviations.any()) << "the original would be taken for a hack";
    EXPECT_THAT(check.faults, testing::IsEmpty());
    EXPECT_EQ(check.predicted, GetParam().choices);
    EXPECT_EQ(pass_throughs, GetParam().pass_throughs);
    EXPECT_EQ(lab.tally().missed, 0);
    EXPECT_GT(lab.tally().checked, check.predicted * 9 / 10);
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
            walk.projected.emplace_back(walk.real.size() - 1, path(ram, walk.ghost, target(ram, walk.ghost)));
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
