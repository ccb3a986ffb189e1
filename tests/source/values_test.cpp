#include "source/built_game.hpp"

namespace waka::debug {
namespace {

using Values = BuiltGame;
INSTANTIATE_TEST_SUITE_P(Sdcc, Values, testing::ValuesIn(kBuilds), name_of_build);

TEST_P(Values, GlobalsAreWhatTheProgramPutThere) {
    run_to("call");
    const std::pair<const char*, const char*> cases[] = {
        {"players[1].at.y", "7"},
        {"players[1].kind", "5"},
        {"players[1].lean", "-2"},
        {"leader->dir", "2"},
        {"(*leader).alive", "1"},
        {"leader->home->y", "-300"},
        {"den.x", "-3"},
        {"*leader->home", "{x = -3, y = -300}"},
        {"(players + 1)->dir", "2"},
        {"var(leader - players)", "1"},
        {"leader == &players[1]", "0"},
        {"var(leader == &players[1])", "1"},
        {"var(score)", "-100000"},
        {"var(speed)", "1.5"},
        {"var(paused)", "true"},
        {"var(level)", "9"},
        {"grid[level - 8][2]", "0"},
        {"grid[0]", "{0, 0, 0}"},
        {"players[[sym.level] - 8].dir", "2"},
        {"leader[-1].dir", "0"},
    };
    for (const auto& [expression, value] : cases) EXPECT_EQ(echo(expression), value) << expression;
    EXPECT_THAT(run("globals lead"),
                testing::MatchesRegex("leader = 0x4c07 <players\\+7>  \\(struct\\*\\)\n"));
    EXPECT_THAT(run("globals grid"), HasSubstr("(uint8_t[2][3])"));
    EXPECT_THAT(run("print var(on_turn)"), HasSubstr("<count>"));

    // What needs no types keeps its meaning.
    EXPECT_EQ(run("print players"), "= 0x4c00 (19456)\n");
    EXPECT_EQ(run("print players + 1"), "= 0x4c01 (19457)\n");
    EXPECT_EQ(run("print w[leader]"), "= 0x4c07 (19463)\n");
    EXPECT_EQ(echo("level"), "absent");
    EXPECT_EQ(run("x den [sym.level]"), run("x den 9"));

    const std::pair<const char*, const char*> slips[] = {
        {"players[0].dri", "Did you mean `dir`?"},
        {"leader.dir", "Write `->`"},
        {"den->x", "For a member, write `.`"},
        {"*score", "write `var(score)`"},
        {"*hl", "write `[hl]`"},
        {"var(den) + 1", "Name one of its members"},
        {"steps", "no variable `steps` is in scope"},
        {"&3", "only a variable"},
        {"var(speed) > 1", "no whole number"},
    };
    for (const auto& [expression, said] : slips)
        EXPECT_THAT(run(fmt::format("print {}", expression)), HasSubstr(said));
}

TEST_P(Values, LocalsFollowTheirCalls) {
    run_to("grid");
    run("until pc");
    EXPECT_THAT(
        run("locals"),
        testing::MatchesRegex(
            "p = 0x4c07 .*\ndx = -2  \\(int8_t\\)\nsteps = 3 .*\nbefore = 7 .*\ni = (1|<in register).*\n"));
    EXPECT_EQ(echo("p->at.x"), "-4");
    EXPECT_EQ(run("print i"), "= 0x0 (0)\n") << "the register";
    run_to("count");
    EXPECT_EQ(echo("by"), "1");
    EXPECT_THAT(run("locals 1"), HasSubstr("before = 7"));
    run_to("multiply");
    EXPECT_THAT(run("locals"), testing::AllOf(HasSubstr("before = 7"), Not(HasSubstr("i = "))));

    for (int call = 0; call < 4; ++call) run_to("test");
    for (int depth = 0; depth <= 3; ++depth)
        EXPECT_THAT(run(fmt::format("locals {}", depth)), HasSubstr(fmt::format("kept = {} ", depth)));
    EXPECT_THAT(run("break triangle if n == 2; continue; locals"), testing::StrEq("n = 2  (uint8_t)\n"));
}

TEST_P(Values, CanBeChangedAndWatched) {
    run_to("move");
    EXPECT_EQ(run("set steps = 1") + run("set p->lean = 7") + run("set score = 70000") +
                  run("set players[1].at.x = 50"),
              "");
    EXPECT_THAT(run("set p->kind = 8"), HasSubstr("8 does not fit"));
    EXPECT_THAT(run("set *p = 1"), HasSubstr("Name one of its members"));
    EXPECT_THAT(run("watch players[1].at.y"), HasSubstr("watch 4c08 <_players+8> to 4c09"));
    run("continue");
    EXPECT_EQ(mark(), "multiply");
    EXPECT_EQ(echo("players[1].at.x") + " " + echo("leader->lean") + " " + echo("leader->kind") + " " +
                  echo("var(score)"),
              "48 7 5 70000");
    run("lastwrite leader->at.x");
    EXPECT_EQ(mark(), "body");
}

TEST_P(Values, WithoutTheRightSourceNoRegisterIsTrusted) {
    const std::string text = test::contents_of(folder / "game.c");
    folder.write("game.c", "\n\n" + text);
    open();
    run_to("body");
    EXPECT_THAT(run("locals"), testing::AllOf(HasSubstr("game.c has changed since the build"),
                                              HasSubstr("before = <"), HasSubstr("p = <")));
    EXPECT_THAT(run("print p->dir + 1"), HasSubstr("this has no value"));

    folder.write("game.c", text);
    std::filesystem::last_write_time(
        folder / "game.c", std::filesystem::last_write_time(folder / "rom.cdb") + std::chrono::minutes(1));
    open();
    run_to("body");
    EXPECT_THAT(run("print *p"), HasSubstr("has changed since the build"));
}

TEST_P(Values, TestsUseThem) {
    const std::string head =
        "roms = 'rom.ihx'\nset = 'builtin'\nsymbols = 'rom.cdb'\nframes = 2\nmust_boot = false\n";
    const auto verdict = [&](const std::string& rest) {
        return test::run_waka({"test", "--strict", folder.write("t.toml", head + rest)});
    };
    const test::Outcome good = verdict(
        "[[expect]]\nframe = 1\nthat = 'leader->home->x == -3 && grid[1][2] == 12'\n"
        "[[expect]]\nat = 'move'\nthat = 'p->dir == 2 && dx == -2'\n"
        "[[call]]\nroutine = 'count'\ngiven = ['a = 4', 'turns = 10', 'players[0].lean = -8']\nthat = "
        "'var(turns) == 14 && players[0].lean == -8'\n");
    EXPECT_EQ(good.status, 0) << good.out << good.err;
    const test::Outcome bad = verdict("[[expect]]\nframe = 1\nthat = 'players[1].dir == 3'\n");
    EXPECT_THAT(bad.out,
                testing::AllOf(HasSubstr("players[1].dir is 0x2 (2)"), Not(HasSubstr("players is"))));
    EXPECT_NE(verdict("[[expect]]\nnever = 'steps == 9'\n").status, 0)
        << "out of scope, it would pass for nothing";
}

TEST_P(Values, MembersAreCompleted) {
    run_to("body");
    const auto words = [&](std::string_view line) { return complete(bench->engine, line).words; };
    EXPECT_THAT(words("print 1 + p->a"), testing::ElementsAre("alive", "at"));
    EXPECT_THAT(words("watch players[steps - 2].at."), testing::ElementsAre("x", "y"));
    EXPECT_THAT(words("print befo"), testing::ElementsAre("before"));
    EXPECT_THAT(words("print pinky.mo"), testing::ElementsAre("pinky.mode"));
}

}  // namespace
}  // namespace waka::debug
