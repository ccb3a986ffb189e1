#include "regress/test_file.hpp"

#include <fmt/format.h>

#include "regress/project.hpp"

namespace waka::regress {
namespace {

std::string refusal_of_text(const std::string& text) {
    return test::refusal_of([&] { parse_test_file(text, "t.toml"); });
}

std::string repeated(const std::string& text, int times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

TEST(TestFileFormat, EachMistakeIsRefusedWithItsLine) {
    const std::pair<std::string, std::string> cases[] = {
        {"frames = 1\n", "t.toml: expects nothing"},
        {"expect = []\n", "t.toml: expects nothing"},
        {"\nframs = 1\n", "t.toml:2: `frams` is not a key of a test\n  Did you mean `frames`?"},
        {"frame = 1\n", "t.toml:1: `frame` is not a key of a test\n  Did you mean `frames`?"},
        {"always = '1'\n", "belongs below an [[expect]]"},
        {"[[expect]]\nalway = '1'\n",
         "t.toml:2: `alway` is not a key of [[expect]]\n  Did you mean `always`?"},
        {"[[expect]]\nalways = '1'\ntiming = 'mame'\n",
         "t.toml:3: `timing` is not a key of [[expect]]\n  Move"},
        {"[[expects]]\nalways = '1'\n", "Did you mean `expect`?"},
        {"[expect]\nalways = '1'\n", "double brackets"},
        {"expect = [1]\n", "must be a table"},
        {"[[expect]]\nframe = 1\n", "t.toml:1: `expect` does not say what to expect"},
        {"[[expect]]\nalways = '1'\nnever = '0'\n", "t.toml:3: `never` shares an [[expect]]"},
        {"[[expect]]\nthat = '1'\n", "t.toml:2: `that` needs a frame"},
        {"[[expect]]\nthat = '1'\nframe = 1\nto = 2\n", "is about one frame"},
        {"[[expect]]\nalways = '1'\nframe = 1\n", "is about a run of frames"},
        {"[[expect]]\nalways = '1'\nfrom = 2\nto = 1\n", "`from` that is after its `to`"},
        {"[[expect]]\nalways = true\n", "must be text"},
        {"[[expect]]\nalways = ' '\n", "is empty"},
        {"[[expect]]\nsilent = 'yes'\n", "must be true or false"},
        {"[[expect]]\nforbid = ['rom_write']\n", "Did you mean `rom-write`?"},
        {"[[expect]]\nforbid = []\n", "lists nothing"},
        {"[[expect]]\nframe = 1\nchecksums = '1234abcd'\n", "t.toml:3: `1234abcd` is not two checksums"},
        {"frames = 0\n", "from 1 to"},
        {"frames = -5\n", "from 1 to"},
        {"frames = 1.5\n", "whole number"},
        {"dsw = 65536\n", "from 0 to 65535"},
        {"timing = 'fast'\n", "t.toml:1: "},
        {"input = \"a\\u0000b\"\n", "null character"},
        {"version = 2\nnew_key = 1\n", "`version` is not 1"},
        {"frames = 1\nframes = 2\n", "t.toml:2: "},
        {"\n\nname = \xe2\x80\x9cx\xe2\x80\x9d\n", "t.toml:3: has a character that is not ASCII"},
        {repeated("a.", 100'000) + "a = 1\n", "dots outside quotes"},
        {"a = " + repeated("[", 100'000), "nested over 16 deep"},
    };
    for (const auto& [text, message] : cases) EXPECT_THAT(refusal_of_text(text), HasSubstr(message));
}

TEST(TestFileFormat, QuotesAndCommentsMayHoldAnything) {
    const std::string odd = repeated(".[", 100) + "caf\xc3\xa9";
    for (const std::string& value :
         {'"' + odd + "\\\"\"", '\'' + odd + "\\'", "\"\"\"\n\"" + odd + "\"\"\"\""}) {
        EXPECT_THAT(
            parse_test_file(fmt::format("name = {} # '{}\n[[expect]]\nalways = '1'\n", value, odd), "t").name,
            HasSubstr(odd));
    }
}

TEST(TestFileFormat, TheStoredSampleOfVersion1StillPasses) {
    EXPECT_THAT(test::run_waka({"test", test::source_path("tests/regress/version-1").string()}), Passes());
}

}  // namespace
}  // namespace waka::regress
