#include "host/text.hpp"
#include "regress/project.hpp"
#include "regress/reports/reports.hpp"

namespace waka::regress {
namespace {

class Suites : public Project {
protected:
    Suites() {
        write_test("all/b.toml", "name = 'Second'\n[[expect]]\nalways = '1'");
        write_test("all/a.toml", "name = 'first <b> & \"co\"'\n[[expect]]\nalways = 'frame < 3'");
        write_test("all/deep/C.TOML", "[[expect]]\nalways = '1'");
        folder.write("all/missing.toml", "roms = 'pacman'\nframes = 20\n[[expect]]\nalways = '1'");
        folder.write("all/.hidden/x.toml", "no test");
    }

    [[nodiscard]] std::string listed(const std::string& flags) const {
        return shell("waka test all --list " + flags + " | cut -f1 | xargs").out;
    }
};

TEST_F(Suites, OneBadFileStopsNoOtherAndTheOrderIsStable) {
    EXPECT_THAT(shell("waka test all"), Ends(1, "2 passed, 1 failed, 1 skipped\n"));
    folder.write("all/bad.toml", "frames = = 1");
    folder.write("all/0-slow.toml", "roms = '../rom'\nframes = 20000\n[[expect]]\nalways = '1'");
    const test::Outcome one = shell("waka test all nowhere.toml --jobs 1");
    EXPECT_THAT(one, Ends(2, "all/bad.toml:1: "));
    EXPECT_THAT(one.err, HasSubstr("nowhere.toml: cannot be read"));
    EXPECT_THAT(one.out, StartsWith("pass  all/0-slow.toml: 0-slow\nFAIL  all/a.toml"));
    EXPECT_THAT(one.out, EndsWith("\n3 passed, 3 failed, 1 skipped\n"));
    EXPECT_EQ(shell("waka test all nowhere.toml --jobs 7").out, one.out);
}

TEST_F(Suites, NeitherAHomeNorSettingsNorTheCurrentFolderCount) {
    EXPECT_THAT(shell("env -i \"$(command -v waka)\" test all/b.toml"), Passes());
    folder.write("config/waka/settings.toml", "[switches]\npacman = 0\nbuiltin = 0\n");
    write_test("t.toml", "[[expect]]\nalways = '[0x5080] == 0xc9'");
    EXPECT_THAT(shell("XDG_CONFIG_HOME=$PWD/config XDG_DATA_HOME=$PWD/data waka test t.toml"), Passes());
    EXPECT_FALSE(has("data"));
    write_set("pacman", counter_program());
    EXPECT_THAT(shell("waka test all/missing.toml"), Ends(2, "every test was skipped"));
}

TEST_F(Suites, OnlyAMissingNamedSetSkips) {
    write_set("sets/pacman", counter_program());
    EXPECT_THAT(shell("waka test all/missing.toml all/b.toml"), Ends(0, "1 passed, 0 failed, 1 skipped\n"));
    EXPECT_THAT(shell("waka test all/missing.toml --roms sets"), Passes());
    EXPECT_THAT(shell("WAKA_ROMS=sets waka test all/missing.toml"), Passes());
    EXPECT_THAT(shell("rm sets/pacman/pacman.6f; waka test all/missing.toml all/b.toml --roms sets"),
                Ends(2, "6f"));
    for (const std::string roms : {"./gone", "gone.zip", "bultin"}) {
        folder.write("t.toml", "roms = '" + roms + "'\nframes = 20\n[[expect]]\nalways = '1'");
        EXPECT_THAT(shell("waka test t.toml all/b.toml"), Ends(2, roms));
    }
    folder.write("t.toml", "roms = 'pacman'\nframes = 20\n[[expect]]\nframe = 20\nthat = '1'");
    EXPECT_THAT(shell("waka test t.toml all/b.toml"), Ends(2, "beyond the last frame"));
}

TEST_F(Suites, TestsThatShareRomsKeepTheirOwnInputsAndSwitches) {
    folder.write("s/coin.input", "0 coin1\n");
    folder.write("s/dsw.input", "#: dsw 0x12\n");
    write_test("s/1.toml",
               "input = 'coin.input'\n[[expect]]\nalways = '[0x5000] == 0xdf && [0x5080] == 0xc9'");
    write_test("s/2.toml", "[[expect]]\nalways = '[0x5000] == 0xff && [0x5080] == 0xc9'");
    write_test("s/3.toml", "input = 'dsw.input'\n[[expect]]\nalways = '[0x5080] == 0x12'");
    write_test("s/4.toml", "dsw = '0x34'\n[[expect]]\nalways = '[0x5080] == 0x34'");
    write_test("s/5.toml", "dips = 'lives=5'\n[[expect]]\nalways = '[0x5080] == 0xcd'");
    EXPECT_THAT(shell("waka test s --jobs 1"), Ends(0, "5 passed"));
}

TEST_F(Suites, FiltersAndShardsChooseTests) {
    EXPECT_EQ(listed("./all/b.toml"), "all/a.toml all/b.toml all/deep/C.TOML all/missing.toml\n");
    EXPECT_EQ(listed("--filter second"), "all/b.toml\n");
    EXPECT_EQ(listed("--filter deep --filter 'f*co'"), "all/a.toml all/deep/C.TOML\n");
    EXPECT_EQ(listed("--shard 1/3"), "all/a.toml all/missing.toml\n");
    EXPECT_EQ(listed("--shard 2/3"), "all/b.toml\n");
    EXPECT_EQ(listed("--shard 3/3"), "all/deep/C.TOML\n");
    for (const std::string shard : {"0/2", "3/2", "1/0", "1", "a/b"}) {
        EXPECT_THAT(shell("waka test all --shard " + shard), Ends(2, "--shard"));
    }
    EXPECT_THAT(shell("waka test all --filter all"), Ends(2, "no test is selected"));
    EXPECT_THAT(shell("waka test rom"), Ends(2, "rom: holds no test"));
    folder.write("all/bad.toml", "name = 'second too'\nframes = = 1");
    EXPECT_THAT(shell("waka test all --filter second"), Ends(2, "bad.toml:2"));
}

TEST_F(Suites, ReportsHoldEveryTestAndKeepTextAsText) {
    folder.write("all/bad.toml", "frames = = 1");
    ASSERT_EQ(shell("waka test all --junit out/j.xml --html out/r.html").status, 2);
    const std::string junit = read("out/j.xml"), html = read("out/r.html");
    EXPECT_THAT(junit, HasSubstr(R"(tests="5" failures="1" errors="1" skipped="1")"));
    EXPECT_THAT(junit, HasSubstr(R"(<failure message="all/a.toml:5: frame 3: `frame &lt; 3` is false">)"));
    for (const std::string& report : {junit, html}) {
        EXPECT_THAT(report, HasSubstr("first &lt;b&gt; &amp; &quot;co&quot;"));
        EXPECT_THAT(report, HasSubstr("waka debug all/../rom --frame 3"));
    }
    EXPECT_THAT(html, HasSubstr("src=\"data:image/png;base64,iVBORw0KGgo"));
    EXPECT_THAT(shell("waka test all --junit -").out,
                testing::AllOf(StartsWith("<?xml"), EndsWith("</testsuites>\n")));
    EXPECT_THAT(shell("waka test all --junit all/b.toml"), Ends(2, "is a test"));
}

TEST(Reports, WhatXmlCannotHoldIsReplaced) {
    EXPECT_EQ(printable("caf\xc3\xa9 \xf0\x9f\x90\x9f\n"), "caf\xc3\xa9 \xf0\x9f\x90\x9f\n");
    for (const std::string bad :
         {"\x01", "\x1b", "\xff", "\xc3", "\xc0\xaf", "\xed\xa0\x80", "\xef\xbf\xbf"}) {
        EXPECT_THAT(printable(bad), StartsWith("\xef\xbf\xbd"));
    }
}

TEST_F(Suites, TheCMakeFunctionRegistersEachTest) {
    folder.write("CMakeLists.txt",
                 "cmake_minimum_required(VERSION 3.22)\nproject(game NONE)\nenable_testing()\n"
                 "include(\"" +
                     test::source_path("cmake/WakaTests.cmake").string() +
                     "\")\nwaka_add_tests(all PREFIX game.)\n");
    const test::Outcome outcome = shell("'" WAKA_CMAKE "' -B build && '" WAKA_CTEST "' --test-dir build");
    EXPECT_NE(outcome.status, 0);
    for (const char* line : {"game\\.a [.*]+Failed", "game\\.b \\.+ +Passed", "game\\.deep/C \\.+ +Passed",
                             "game\\.missing [.*]+Skipped", "1 tests failed out of 4"}) {
        EXPECT_THAT(outcome.out, testing::ContainsRegex(line));
    }
}

}  // namespace
}  // namespace waka::regress
