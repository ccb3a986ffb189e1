#include <algorithm>

#include "expr/symbol_file.hpp"
#include "regress/project.hpp"
#include "regress/test_run.hpp"
#include "roms/export.hpp"

namespace waka::regress {
namespace {

/// One byte of a rule of the built-in game: the last of `before`, at its first place from `symbol` on.
struct Mutant {
    const char* name;
    const char* symbol;
    Bytes before;
    u8 after;
    const char* caught_by;
};

// clang-format off
const Mutant kMutants[] = {
    {"ACoinGivesTwoCredits",     "take_coin",         {0x01, 0x01},       0x02, "coins"},
    {"PlayersStartWithFourLives", "reset_player",     {0x01, 0x02, 0x03}, 0x04, "start"},
    {"APearlIsWorth20",          "eat_dot",           {0x21, 0x10},       0x20, "level-scores"},
    {"AStarIsWorth60",           "eat_dot",           {0x21, 0x50},       0x60, "level-scores"},
    {"TheSecondCrabIsWorth500",  "ghost_points",      {0x02, 0x00, 0x04}, 0x05, "level-scores"},
    {"FrightLastsAFrameLonger",  "levels",            {0xd0},             0xd2, "level-crabs"},
    {"HurryingStartsAPearlEarly", "levels",           {0x02, 20},         21,   "level-crabs"},
    {"TheThirdCrabWaitsLonger",  "levels",            {20, 0, 30},        31,   "level-crabs"},
    {"ScatterLastsAFrameLonger", "paces",             {0xa4},             0xa5, "level-crabs"},
    {"TheFishSwimsFaster",       "paces",             {0x55},             0x57, "start"},
    {"TheSecondCrabAimsNearer",  "aim_pinky",         {0x29, 0x29},       0x00, "level-crabs"},
    {"TheBonusComesAt11000",     "bonus_scores",      {0x00},             0x10, "bonus"},
    {"TheTreasureComesLate",     "dots_for_treasure", {70},               71,   "treasure"},
    {"TheScallopIsWorth200",     "treasures",         {0x00, 0x01},       0x02, "treasure"},
};
// clang-format on

class Mutants : public testing::TestWithParam<Mutant> {
protected:
    /// The byte in its chip.
    u8& rule_byte() {
        constexpr std::size_t kLongestRoutine = 96;
        const Mutant& mutant = GetParam();
        const expr::Symbols symbols = expr::automatic_symbols(set_);
        const auto routine =
            std::span(set_.image.program).subspan(symbols.by_name().at(mutant.symbol).value, kLongestRoutine);
        const auto found =
            std::search(routine.begin(), routine.end(), mutant.before.begin(), mutant.before.end());
        const std::size_t address =
            std::to_address(found) - set_.image.program.data() + mutant.before.size() - 1;
        for (roms::FoundChip& each : set_.chips) {
            const std::size_t offset = address - each.chip->offset;
            if (found != routine.end() && each.chip->role == roms::Role::Program &&
                offset < each.chip->size) {
                return each.contents[offset];
            }
        }
        throw std::logic_error("the rule's bytes are no longer after its symbol");
    }

    /// Only the expressions, since a golden file notices any change at all.
    Result run_expressions() {
        roms::export_set(set_, folder_ / "set");
        TestFile test = read_test_file(test::source_path("tests/builtin") /
                                       (GetParam().caught_by + std::string(".toml")));
        test.roms = (folder_ / "set").string();
        test.symbols = {folder_.write("game.sym", set_.symbols).string()};
        std::erase_if(test.expectations,
                      [](const Expectation& each) { return each.value.starts_with("golden/"); });
        SuiteContext suite;
        return run_test(test, suite);
    }

private:
    roms::RomSet set_ = roms::load({.roms = "builtin"});
    test::ScratchFolder folder_;
};

TEST_P(Mutants, TheBuiltInSuiteCatches) {
    const Result unchanged = run_expressions();
    ASSERT_EQ(unchanged.status, Result::Status::Passed) << unchanged.reason;
    rule_byte() = GetParam().after;
    const Result changed = run_expressions();
    ASSERT_EQ(changed.status, Result::Status::Failed) << changed.reason;
    EXPECT_THAT(changed.failures.front().summary, StartsWith("`")) << "the game must go wrong, not crash";
}

INSTANTIATE_TEST_SUITE_P(OneByte, Mutants, testing::ValuesIn(kMutants),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace waka::regress
