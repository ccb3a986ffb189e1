#include "roms/dips.hpp"

#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

RomSet bare_set(std::string_view name) {
    const KnownSet& known = set_named(name);
    return {.name = std::string(name), .default_dsw = known.dsw, .known_set = &known};
}

TEST(Dips, SettingsMoveTheirOwnBits) {
    struct Case {
        const char *set, *setting;
        u8 dsw;
    };
    constexpr auto kCases = std::to_array<Case>({
        {"pacman", "coinage=free", 0xc8},
        {"pacman", "coinage=1c2c", 0xca},
        {"pacman", "coinage=2c1c", 0xcb},
        {"pacman", "lives=1", 0xc1},
        {"pacman", "lives=2", 0xc5},
        {"pacman", "lives=5", 0xcd},
        {"pacman", "bonus=15000", 0xd9},
        {"pacman", "bonus=20,000", 0xe9},
        {"pacman", "bonus=never", 0xf9},
        {"pacman", "difficulty=hard", 0x89},
        {"pacman", "names=alternate", 0x49},
        {"pacman", "Coinage = Free Play", 0xc8},
        {"pacmanpe", "lives=2", 0xc8},
        {"pacmanpe", "coinage=2c1c/1c1c", 0xcf},
        {"pacuman", "coinage=1c2c/1c5c", 0xcb},
        {"newpuc2", "bonus=20000", 0xc9},
        {"newpuc2", "bonus=25000", 0xd9},
        {"newpuc2", "bonus=30000", 0xe9},
        {"newpuc2", "bonus=15000", 0xd9},
        {"newpuc2b", "bonus=30000", 0xc9},
        {"newpuc2b", "bonus=60000", 0xd9},
        {"newpuc2b", "bonus=90000", 0xe9},
        {"newpuc2b", "bonus=10,000", 0xc9},
        {"newpuc2b", "bonus=20000", 0xe9},
        {"pacmansp", "difficulty=hard", 0x89},
    });
    for (const Case& c : kCases) {
        const RomSet set = bare_set(c.set);
        EXPECT_EQ(apply_dip(set, set.default_dsw, c.setting), c.dsw) << c.set << " " << c.setting;
    }
}

TEST(Dips, ErrorsListTheChoices) {
    const auto refusal = [](const char* set, const char* setting) {
        return test::refusal_of([&] { apply_dip(bare_set(set), 0, setting); });
    };
    for (const char* setting : {"lives=4", "lives=-1", "lives=", "lives"}) {
        EXPECT_THAT(refusal("pacman", setting), HasSubstr("are 1, 2, 3, 5."));
    }
    EXPECT_THAT(refusal("pacmanpe", "lives=5"), HasSubstr("are 2, 3."));
    EXPECT_THAT(refusal("mspacman", "names=alternate"), HasSubstr("are coinage, lives, bonus, difficulty."));
}

TEST(Dips, EveryPositionHasAChoiceThatSetsIt) {
    for (const KnownSet& known : known_sets()) {
        const RomSet set = bare_set(known.name);
        for (const Dip& dip : dips_of(set)) {
            EXPECT_EQ(dip.choices.size(), 1U << std::popcount(dip.mask));
            for (const DipChoice& choice : dip.choices) {
                const board::Switches dsw =
                    apply_dip(set, 0xffff, std::string(dip.name) + "=" + std::string(choice.value));
                EXPECT_EQ(dip.chosen(dsw).value, choice.value);
            }
        }
    }
}

TEST(Dips, PetacosFirstCoinSlotIsBitSix) {
    EXPECT_EQ(through_panel(bare_set("pacmanpe"), 0x2021), 0x2041);
    EXPECT_EQ(through_panel(bare_set("pacmanpe"), 0x0040), 0x0020);
    EXPECT_EQ(through_panel(bare_set("pacmanpe"), 0x0060), 0x0060);
    EXPECT_EQ(through_panel(bare_set("pacmanpe"), 0x0001), 0x0001);
    EXPECT_EQ(through_panel(bare_set("pacman"), 0x0020), 0x0020);
}

TEST(Dips, OnlyChangesAreDescribed) {
    EXPECT_EQ(describe_changed_dips(bare_set("pacman"), 0xc9), "");
    EXPECT_EQ(describe_changed_dips(bare_set("pacmanpe"), 0xcc), "");
    EXPECT_EQ(describe_changed_dips(bare_set("pacman"), 0xbd), "lives=5, bonus=never, difficulty=hard");
}

}  // namespace
}  // namespace waka::roms
