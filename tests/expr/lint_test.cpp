#include <gmock/gmock.h>

#include <random>

#include "expr/ranges.hpp"
#include "expr/symbol_file.hpp"

namespace waka::expr {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Lint : testing::Test {
    Lint() {
        symbols.add({"START_LIVES", 3, Symbol::Kind::Constant});
        symbols.add({"BONUS", 20000, Symbol::Kind::Doubtful});
    }

    std::vector<std::string> warnings(std::string_view text, Use use = Use::Expectation) const {
        return Expression::parse(text, symbols).warnings(use);
    }

    Symbols symbols = all_automatic_symbols();
};

TEST_F(Lint, EachSlipGetsOneWarningWithItsLikelyMeaning) {
    const std::pair<const char*, const char*> slips[] = {
        {"credits > 0", "`[credits] > 0`?"},
        {"lives", "`[lives]`?"},
        {"!lives && game.dying", "`[lives]`?"},
        {"lives & 1", "`[lives] & 1`?"},
        {"lives + credits == 3", "`[lives] + [credits] == 3`?"},
        {"[lives] == lives_shown", "`[lives] == [lives_shown]`?"},
        {"a == lives", "`a == [lives]`?"},
        {"high_score >= score_1", "`[high_score] >= [score_1]`?"},
        {"phase_timer == 420", "`w[phase_timer] == 420`?"},
        {"game.score > high_score", "not its contents"},
        {"choose_direction", "is the address 0x2966"},
        {"pc == [choose_direction]", "`pc == choose_direction`?"},
        {"[[task_read_pointer]] == 1", "`[w[task_read_pointer]]`?"},
        {"[level] == 2", "is a ghost field"},
        {"[4014] == 2", "`[0x4014]`?"},
        {"blinky.mode == right", "`blinky.direction == right`?"},
        {"chase != inky.next_direction", "`chase != inky.mode`?"},
        {"pacman.direction == eaten", "right, down, left, up"},
        {"blinky.mode == pinky.direction", "a mode with a direction"},
        {"blinky.tile.x == left", "a number with a direction"},
        {"blinky.mode == chase || scatter", "`blinky.mode == chase || blinky.mode == scatter`?"},
        {"!blinky.mode", "not a condition"},
        {"phase == frightened", "is one of scatter, chase"},
        {"5 <= [lives] <= 6", "`5 <= [lives] && [lives] <= 6`?"},
        {"0 <= [lives] < 1", "`0 <= [lives] && [lives] < 1`?"},
        {"a == b == c", "`a == b && b == c`?"},
        {"[lives] & 4 == 4", "`([lives] & 4) == 4`?"},
        {"4 == a & 4", "`4 == (a & 4)`?"},
        {"([lives] & 0x80) == 1", "`([lives] & 0x80) == 0x80`?"},
        {"[score_1] > 1000", "`game.score > 1000`?"},
        {"[phase_timer] != 420", "`w[phase_timer] != 420`?"},
        {"w[phase_timer] < 70000", "always true"},
        {"[lives] == -1", "`[lives] == 0xff`?"},
        {"[lives] >= 0", "no sign"},
        {"[lives] >= 0 && game.dying", "no sign"},
        {"[lives] + [credits] > 510", "from 0 to 510"},
        {"frame % 8 == 8", "from 0 to 7"},
        {"frame >= 0", "at least 0"},
        {"scanline > 263", "never true"},
        {"f.z == 2", "from 0 to 1"},
        {"level == 0", "from 1 to 256"},
        {"game.dying < 2", "always true in play"},
        {"pacman.tile.x == 100", "never true"},
        {"![lives] == 3", "`!([lives] == 3)`?"},
        {"[lives] == [0x4e14]", "sides are the same"},
        {"[lives] == 1 || 2", "`[lives] == 1 || [lives] == 2`?"},
        {"[lives] != 1 || [lives] != 2", "always true. Did you mean `&&`"},
        {"a > 5 && game.dying && a < 3", "never true. Did you mean `||`"},
        {"[lives] >= 0 && [lives] <= 255", "always true"},
        {"[lives] | 0x80", "use `&`"},
        {"1", "always true"},
        {"2 > 1", "always true"},
    };
    for (const auto& [text, meaning] : slips)
        EXPECT_THAT(warnings(text), ElementsAre(HasSubstr(meaning))) << text;
}

TEST_F(Lint, SoundExpressionsGetNone) {
    for (const char* text : {
             "[lives] == START_LIVES",
             "hl == lives",
             "pc == choose_direction",
             "[lives + 1] < 255",
             "w[task_read_pointer] >= task_queue",
             "hl - task_queue < 64",
             "h == lives >> 8",
             "sp > 0x4f80",
             "lives == 0x4e14",
             "lives_shown - lives == 1",
             "self_test <= 0x3000 && [lives] > 0",
             "game.score >= BONUS",
             "[blinky_direction] == left",
             "pacman.direction == 2",
             "blinky.direction == (pinky.direction ^ 2)",
             "blinky.mode == phase",
             "(a < b) == (c < d)",
             "a < b == c < d",
             "(a == b) == f.z",
             "pass_through == frame > 5",
             "a == 1 & b == 2",
             "f.z | a > 2",
             "[lives] >= 0 && [lives] <= 5",
             "[lives] < 0 || [lives] > 5",
             "[lives] - 1 < 0",
             "a == 1 || a == 2",
             "a != 1 && a != 2",
             "a > 3 && a < 5",
             "game.dying ? [lives] > 0 : 1",
             "blinky.target.y == -1",
             "level == 256",
             "([lives] & 0x81) == 0x80",
             "[0x4014]",
             "[100]",
             "[credits] == (frame >= 100) + (frame >= 120)",
         }) {
        EXPECT_THAT(warnings(text), IsEmpty()) << text;
    }
}

TEST_F(Lint, TheUseCounts) {
    EXPECT_THAT(warnings("0", Use::Condition), IsEmpty());
    EXPECT_THAT(warnings("[lives] + 1", Use::Measure), IsEmpty());
    EXPECT_THAT(warnings("lives + 1", Use::Measure), ElementsAre(HasSubstr("`[lives] + 1`?")));
    EXPECT_THAT(warnings("w[sp]", Use::Address), IsEmpty());
    EXPECT_THAT(warnings("lives", Use::Address), IsEmpty());
    EXPECT_THAT(warnings("[lives]", Use::Address), ElementsAre(HasSubstr("Did you mean `lives`?")));
    EXPECT_THAT(warnings("[lives] == 2", Use::Address), ElementsAre(HasSubstr("`break when`")));
}

std::string random_expression(std::mt19937& random, int depth) {
    constexpr auto kLeaves = std::to_array(
        {"a", "a", "b", "hl", "f.z", "0", "1", "2", "3", "7", "128", "255", "(-2)", "0x7fffffffffffffff"});
    constexpr auto kSigns =
        std::to_array({"+", "-",  "*",  "/",  "%",  "<<", ">>", "&",  "|",   "^",    "<",  "<=",
                       ">", ">=", "==", "!=", "&&", "&&", "||", "||", "+ ~", "|| !", "* -"});
    if (depth == 0) return kLeaves[random() % kLeaves.size()];
    std::string text = '(' + random_expression(random, depth - 1);
    text += random() % 16 == 0 ? "? 5 :" : kSigns[random() % kSigns.size()];
    return text + random_expression(random, static_cast<int>(random() % depth)) + ')';
}

// The evaluator is the judge: a range that is too narrow would be a false alarm.
TEST_F(Lint, NoValueFallsOutsideItsRange) {
    std::mt19937 random(1);
    board::Machine machine(std::make_shared<board::Roms>(board::RomImage{}), board::Timing::Mame);
    for (int i = 0; i < 3000; ++i) {
        const std::string text = random_expression(random, 1 + i % 4);
        std::size_t position = 0;
        const Tree tree = parse_tree({text}, position, &symbols);
        const Range range = Ranges(tree).of(tree.root());
        (void)warnings(text);
        for (const int a : {0, 1, 2, 3, 4, 7, 127, 128, 254, 255}) {
            z80::Registers cpu;
            cpu.a = static_cast<u8>(a);
            cpu.b = static_cast<u8>(random() % 4);
            cpu.f = static_cast<u8>(random());
            cpu.set_hl(static_cast<u16>(random()));
            machine.set_registers(cpu);
            try {
                const i64 value = *evaluate_node(tree, tree.root(), Context(machine));
                ASSERT_TRUE(range.least <= value && value <= range.most && (value & ~range.bits) == 0)
                    << text << " is " << value << " with a = " << a;
            } catch (const UserError&) {
                continue;  // a division by zero
            }
        }
    }
}

TEST_F(Lint, NoGhostFieldFallsOutsideItsBounds) {
    std::mt19937 random(2);
    for (u64 frame = 0; frame < 200; ++frame) {
        board::RamDump ram;
        for (u8& byte : ram) byte = static_cast<u8>(random() % 2 == 0 ? random() : random() % 3 - 1);
        using namespace ghosts::address;
        ram[board::dump_offset(kGameState)] = ram[board::dump_offset(kPlayState)] = 3;
        ram[board::dump_offset(kHeadingH)] = 'H';
        ram[board::dump_offset(kHeadingI)] = 'I';
        ghosts::Watcher watcher;
        watcher.observe(frame, ram);
        ASSERT_TRUE(watcher.in_play());
        for (const std::string_view name : ghosts::known_names()) {
            const auto field = ghosts::Field::named(name);
            const Value value = field ? field->read(watcher) : std::nullopt;
            ASSERT_TRUE(!value || (field->bounds().least <= *value && *value <= field->bounds().most))
                << name << " is " << *value;
        }
    }
}

}  // namespace
}  // namespace waka::expr
