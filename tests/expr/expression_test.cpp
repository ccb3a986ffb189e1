#include "expr/expression.hpp"

#include <gmock/gmock.h>

#include <limits>

#include "expr/registers.hpp"
#include "harness/harness.hpp"

namespace waka::expr {
namespace {

using test::refusal_of;
using testing::HasSubstr;

constexpr i64 kMostNegative = std::numeric_limits<i64>::min();

struct Expressions : testing::Test {
    Expressions() {
        symbols.add({"lives", 0x4e14});
        symbols.add({"main.loop", 3});
        symbols.add({"hl", 0x1111});
        symbols.add({"frame", 0x2222});
        symbols.add({"chase", 0x3333});
        symbols.add({"w", 7});
        z80::Registers cpu;
        cpu.a = 0x12;
        cpu.f = 0x41;
        cpu.set_hl(0x4e14);
        cpu.bc_alt = 0xbeef;
        machine.set_registers(cpu);
        machine.poke(0x4e14, 3);
        machine.poke(0x4e15, 0x80);
    }

    Expression parse(std::string_view text) const { return Expression::parse(text, symbols); }
    Value value(std::string_view text) const { return parse(text).evaluate(Context(machine)); }
    std::string refusal(std::string_view text) const {
        return refusal_of([&] { (void)value(text); });
    }

    Symbols symbols;
    board::Machine machine{std::make_shared<board::Roms>(board::RomImage{}), board::Timing::Mame};
};

// The compiler is the judge of what C means.
#pragma GCC diagnostic ignored "-Wparentheses"
#define AS_IN_C(...) EXPECT_EQ(value(#__VA_ARGS__), (__VA_ARGS__)) << #__VA_ARGS__

TEST_F(Expressions, FollowTheOperatorsOfC) {
    // NOLINTBEGIN
    AS_IN_C(1 + 2 * 3 - 4 / 2 % 3);
    AS_IN_C(10 - 3 - 2);
    AS_IN_C(1 << 2 + 1);
    AS_IN_C(64 >> 1 >> 2);
    AS_IN_C(1 < 2 << 3);
    AS_IN_C(6 & 2 == 2);
    AS_IN_C(1 | 6 ^ 3 & 5);
    AS_IN_C(1 == 2 < 3);
    AS_IN_C(1 || 0 && 0);
    AS_IN_C(2 <= 2 != 3 >= 4);
    AS_IN_C(-7 / 2 + -7 % 2 * 10);
    AS_IN_C(-8 >> 1);
    AS_IN_C(!5 + ~5 - -+5);
    AS_IN_C(0 ? 1 : 0 ? 2 : 3);
    AS_IN_C(0 || 1 ? 4 : 5);
    AS_IN_C((1 + 2) * 3);
    // NOLINTEND
}

TEST_F(Expressions, WrapAt64Bits) {
    EXPECT_EQ(value("0x7fffffffffffffff + 1"), kMostNegative);
    EXPECT_EQ(value("(1 << 63) / -1"), kMostNegative);
    EXPECT_EQ(value("(1 << 63) % -1"), 0);
    EXPECT_EQ(value("-(1 << 63)"), kMostNegative);
    EXPECT_EQ(value("1 << 64"), 0);
    EXPECT_EQ(value("-5 >> 999"), -1);
    EXPECT_EQ(value("0x100000000 * 0x100000000"), 0);
}

TEST_F(Expressions, ReadEverySpellingOfANumber) {
    for (const char* text : {"20", "0x14", "0X14", "$14", "14h", "14H", "014h", "0x0014"})
        EXPECT_EQ(value(text), 20);
    EXPECT_EQ(value("0"), 0);
    EXPECT_THAT(refusal("0123"), HasSubstr("0x123 or 123"));
    EXPECT_THAT(refusal("4e14"), HasSubstr("0x4e14"));
    EXPECT_THAT(refusal("ffh"), HasSubstr("0xff"));
    EXPECT_THAT(refusal("99999999999999999999"), HasSubstr("64 bits"));
}

TEST_F(Expressions, ReadRegistersAndMemoryThroughMirrors) {
    EXPECT_EQ(value("af"), 0x1241);
    EXPECT_EQ(value("HL"), 0x4e14);
    EXPECT_EQ(value("bc'"), 0xbeef);
    EXPECT_EQ(value("f.z * 2 + f.s"), 2);
    EXPECT_EQ(value("[hl]"), 3);
    EXPECT_EQ(value("w[lives]"), 0x8003);
    EXPECT_EQ(value("[0xee14] + w"), 10);
    EXPECT_EQ(value("[hl + 0x10000]"), 3);
}

TEST_F(Expressions, TakeRegistersThenWordsThenSymbols) {
    EXPECT_EQ(value("hl"), 0x4e14);
    EXPECT_EQ(value("sym.hl"), 0x1111);
    EXPECT_EQ(value("frame"), 0);
    EXPECT_EQ(value("sym.frame"), 0x2222);
    EXPECT_NE(value("chase"), 0x3333);
    EXPECT_EQ(value("sym.chase"), 0x3333);
    EXPECT_EQ(value("main.loop"), 3);
    EXPECT_THAT(refusal("sym.pc"), HasSubstr("no symbol"));
}

TEST_F(Expressions, TellTheTime) {
    machine.run_frame();
    machine.run_frame();
    EXPECT_EQ(value("frame"), 1);
    EXPECT_NEAR(*value("cycle"), 2 * 50688, 23);  // the last instruction may run over
    for (int nops = 0; nops < 100; ++nops) machine.step();
    EXPECT_EQ(value("frame"), 2);
    EXPECT_EQ(value("scanline"), 2);
}

TEST_F(Expressions, PointAtTheMistake) {
    EXPECT_EQ(refusal("[livse] == 3"),
              "expression: `livse` is not a register, a symbol or a ghost field\n"
              "    [livse] == 3\n"
              "     ^~~~~\n"
              "  Did you mean `lives`? A symbol file adds names.");
    EXPECT_THAT(refusal("1 +"), HasSubstr("    1 +\n       ^\n"));
    EXPECT_THAT(refusal("(1 + 2"), HasSubstr("`)` is missing"));
    EXPECT_THAT(refusal("a = 1"), HasSubstr("`==`"));
    EXPECT_THAT(refusal("1 2"), HasSubstr("    1 2\n      ^\n"));
    EXPECT_THAT(refusal("[0x14e14]"), HasSubstr("not an address"));
    EXPECT_THAT(refusal(""), HasSubstr("missing"));
    EXPECT_THAT(refusal("1 << -1"), HasSubstr("negative"));
}

TEST_F(Expressions, RefuseToDivideByZeroUnlessItIsSkipped) {
    EXPECT_THAT(refusal("1 / b"), HasSubstr("division by zero\n    1 / b\n        ^\n"));
    EXPECT_THAT(refusal("1 % 0"), HasSubstr("division by zero"));
    EXPECT_EQ(value("b && 1 / b"), 0);
    EXPECT_EQ(value("!b || 1 / b"), 1);
    EXPECT_EQ(value("b ? 1 / b : 9"), 9);
}

TEST_F(Expressions, LimitNestingAndLength) {
    const auto wrapped = [](int depth) { return std::string(depth, '(') + "1" + std::string(depth, ')'); };
    EXPECT_EQ(value(wrapped(kDeepestNesting)), 1);
    EXPECT_THAT(refusal(wrapped(kDeepestNesting + 1)), HasSubstr("nested"));
    for (const char c : {'-', '!', '~', '[', '+'})
        EXPECT_THAT(refusal(std::string(4000, c)), HasSubstr("nested"));
    std::string sum = "1";
    while (sum.size() + 2 <= kLongestExpression) sum += "+1";
    EXPECT_EQ(value(sum), 2048);
    EXPECT_THAT(refusal(sum + "+1"), HasSubstr("characters long"));
}

TEST_F(Expressions, FindEveryComparisonWithAnAbsentFieldFalse) {
    for (const char* text : {"pinky.target.x == 0", "pinky.target.x != 0", "pinky.target.x + 1 < 99",
                             "pinky.mode != chase", "pass_through", "level && 1", "5 / level > 0"}) {
        EXPECT_EQ(value(text), 0) << text;
    }
    EXPECT_EQ(value("!pass_through"), 1);
    EXPECT_EQ(value("level || 1"), 1);
    EXPECT_EQ(value("-level"), std::nullopt);

    const Expression expression = parse("level > 1 || pass_through || level == 0");
    EXPECT_THAT(expression.ghost_fields(), testing::ElementsAre("level", "pass_through"));
    EXPECT_FALSE(expression.has_ghost_field(1, Context(machine)));
    EXPECT_FALSE(parse("[lives]").uses_ghosts());
}

TEST_F(Expressions, WorkOnARamDump) {
    const board::RamDump dump = machine.state().dump_ram();
    const Context context(dump, 77);
    EXPECT_EQ(parse("w[0xce14] + frame").evaluate(context), 0x8003 + 77);
    for (const char* text : {"pc", "cycle", "[0]", "[0x4800]", "[0x5000]"}) {
        EXPECT_THAT(refusal_of([&] { (void)parse(text).evaluate(context); }), HasSubstr("RAM dump")) << text;
    }
}

TEST_F(Expressions, ExplainTheirParts) {
    std::string report;
    for (const auto& part :
         parse("([lives] + 1) * 2 == a && [lives] / b || level").explain(Context(machine))) {
        report += part.text + " is " + part.value + "\n";
    }
    EXPECT_THAT(report, testing::StartsWith(
                            "[lives] is 0x3 (3)\n[lives] + 1 is 0x4 (4)\n([lives] + 1) * 2 is 0x8 (8)\n"));
    EXPECT_THAT(report, HasSubstr("[lives] / b is undefined\n"));
    EXPECT_THAT(report, testing::EndsWith("level is absent\n"));
}

TEST(ExpressionRegisters, EachReadsBackWhatWasSet) {
    for (const Register& each : all_registers()) {
        z80::Registers cpu;
        each.set(cpu, each.largest);
        EXPECT_EQ(each.get(cpu), each.largest) << each.name;
        each.set(cpu, 0);
        EXPECT_EQ(each.get(cpu), 0) << each.name;
    }
}

TEST_F(Expressions, AFieldWithPartsListsThem) {
    EXPECT_THAT(refusal("pinky.tile == 3"), HasSubstr("such as: pinky.tile.x pinky.tile.y."));
}

}  // namespace
}  // namespace waka::expr
