#include "replay/script.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka::replay {
namespace {

using namespace board::button;
using testing::HasSubstr;

TEST(Script, ReadsEveryKindOfLine) {
    const Script script = parse_script(
        "#: set pacman\n#: timing mame\n#: dsw 0xcd\n#: program 1234abcd\n#: state My Saves/#1.state\n#: "
        "frames 20\n"
        "# a comment\n\n4 coin1 left2  # and another\n5 -\n9 poke 4e13=fe 4e14=03\n7 reset\n9 dsw c8\n#: "
        "end\n",
        "a");
    const Script expected{"pacman",
                          board::Timing::Mame,
                          0xcd,
                          0x1234abcd,
                          "My Saves/#1.state",
                          20,
                          {},
                          {{4, Hold{kCoin1 | kLeft2}},
                           {5, Hold{0}},
                           {7, Reset{}},
                           {9, Poke{0x4e13, 0xfe}},
                           {9, Poke{0x4e14, 3}},
                           {9, MoveDips{0xc8}}}};
    EXPECT_TRUE(script == expected);
    EXPECT_TRUE(parse_script(format_script(expected), "b") == expected);
}

TEST(Script, ReadsAFileAsWindowsSavesIt) {
    const test::ScratchFolder scratch;
    const Path path =
        scratch.write("a", "\xef\xbb\xbf#: TIMING\tMame \r\n\r\n  400\tCoin1\r\n405 POKE 4E00=0xFF");
    EXPECT_TRUE(read_script(path) == parse_script("#: timing mame\n400 coin1\n405 poke 4e00=ff\n", "b"));
}

TEST(Script, NamesTheLineAndTheCauseOfEachMistake) {
    for (const auto& [text, message] : std::vector<std::pair<const char*, const char*>>{
             {"1 -\n2 lefy", "a:2: `lefy` is not a button\n  Did you mean `left`?"},
             {"x left", "a:1: cannot read `x`"},
             {"-1 left", "cannot read `-1`"},
             {"99999999999999999999 left", "up to 10^12"},
             {"5", "has nothing after it"},
             {"9 up\n8 down", "a:2: frame 8 comes after the buttons of frame 9"},
             {"1 poke", "nothing to write"},
             {"1 poke 4e00", "is not ADDRESS=BYTE"},
             {"1 poke 10000=1", "an address in hex"},
             {"1 poke 4e00=100", "a byte in hex"},
             {"1 dsw", "takes one byte"},
             {"1 reset up", "takes nothing"},
             {"#: timming mame", "Did you mean `timing`?"},
             {"#: timing fast", "is not a timing"},
             {"#: dsw 0x10000", "a byte"},
             {"#: set", "has no value"},
             {"#: set a\n#: set b", "a:2: `#: set` is given twice"},
             {"#: end\n1 up", "after `#: end`"},
         }) {
        EXPECT_THAT(test::refusal_of([text = text] { parse_script(text, "a"); }), HasSubstr(message)) << text;
    }
}

TEST(Script, RefusesARecordingThatIsCutAnywhere) {
    const std::string whole =
        format_script({.set = "pacman", .frames = 900, .inputs = {{400, Hold{kCoin1}}}});
    for (std::size_t size = 2; size < whole.size() - 1; ++size) {
        EXPECT_THROW(parse_script(whole.substr(0, size), "a"), UserError) << size;
    }
}

}  // namespace
}  // namespace waka::replay
