#include "base/text.hpp"

#include <gmock/gmock.h>

namespace waka {
namespace {

using testing::ElementsAre;

TEST(Split, KeepsEmptyPiecesButNotEmptyWords) {
    EXPECT_THAT(split("a::b:", ':'), ElementsAre("a", "", "b", ""));
    EXPECT_THAT(split_words(" a \t b  "), ElementsAre("a", "b"));
    EXPECT_THAT(split_words(" \t"), ElementsAre());
}

TEST(ParseNumber, TakesFourSpellingsAndNothingElse) {
    for (const char* text : {"20", "0x14", "0X14", "$14", "14h", "014H"})
        EXPECT_EQ(parse_number(text), 20U) << text;
    EXPECT_EQ(parse_number("0"), 0U);
    for (const char* text : {"", "020", "-1", "+1", "0x", "h", "1.5", "2 ", "18446744073709551616"}) {
        EXPECT_EQ(parse_number(text), std::nullopt) << text;
    }
}

TEST(Quote, TamesWhatUsersTyped) {
    EXPECT_EQ(quote("a\x1b[0m"), "`a\\x1b[0m`");
    EXPECT_EQ(quote(std::string(59, 'x') + "\xc3\xa9"), "`" + std::string(59, 'x') + "...`");
}

TEST(DidYouMean, SuggestsOnlyWhatIsNear) {
    const std::vector<std::string_view> words{"left", "right", "start1"};
    EXPECT_EQ(did_you_mean("Rihgt", words), "Did you mean `right`? ");
    EXPECT_EQ(did_you_mean("pacman", words), "");
}

}  // namespace
}  // namespace waka
