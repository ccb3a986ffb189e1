#include "base/text.hpp"

#include <gmock/gmock.h>

namespace waka {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

TEST(CleanText, ReadsEveryWayOfSavingAlike) {
    for (const std::string_view saved : {
             "a \xc3\xa9\nb\n"sv,
             "a \xc3\xa9\r\nb\r\n"sv,
             "a \xc3\xa9\rb\r"sv,
             "\xef\xbb\xbf\x61\xc2\xa0\xc3\xa9\nb\n\x1a"sv,
             "\xff\xfe\x61\0 \0\xe9\0\r\0\n\0b\0\n\0"sv,
             "\xfe\xff\0a\0 \0\xe9\0\n\0b\0\n"sv,
         }) {
        EXPECT_EQ(clean_text(bytes_of(saved)), "a \xc3\xa9\nb\n") << quote(saved);
    }
}

TEST(CleanText, JoinsSurrogatePairs) {
    EXPECT_EQ(clean_text(bytes_of("\xff\xfe\x3d\xd8\x7b\xdc\xac\x20")), "\U0001f47b\u20ac");
}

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
