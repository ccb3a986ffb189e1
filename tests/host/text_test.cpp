#include "host/text.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "base/text.hpp"

namespace waka {
namespace {

using namespace std::string_view_literals;
using testing::ElementsAre;

std::vector<std::string> lines_of(std::string_view saved) {
    std::stringbuf bytes{std::string(saved)};
    LineReader reader(bytes, kMiB);
    std::vector<std::string> lines;
    while (const auto line = reader.next()) lines.push_back(*line);
    return lines;
}

TEST(CleanText, ReadsEveryWayOfSavingAlike) {
    for (const std::string_view saved : {
             "a \xc3\xa9\nb\n"sv,
             "a \xc3\xa9\r\nb\r\n"sv,
             "a \xc3\xa9\rb\r"sv,
             "\xef\xbb\xbf\x61\xc2\xa0\xc3\xa9\nb\n\x1a"sv,
             "\xff\xfe\x61\0 \0\xe9\0\r\0\n\0b\0\n\0"sv,
             "\xfe\xff\0a\0 \0\xe9\0\n\0b\0\n"sv,
             "\xfe\xff\0a\0 \0\xe9\0\n\0b\0\n\n"sv,
         }) {
        EXPECT_EQ(clean_text(bytes_of(saved)), "a \xc3\xa9\nb\n") << quote(saved);
        EXPECT_THAT(lines_of(saved), ElementsAre("a \xc3\xa9", "b")) << quote(saved);
    }
}

TEST(CleanText, JoinsSurrogatePairs) {
    EXPECT_EQ(clean_text(bytes_of("\xff\xfe\x3d\xd8\x7b\xdc\xac\x20")), "\U0001f47b\u20ac");
}

TEST(CleanText, KeepsStrayBytesAndTakesAnEmptyFile) {
    EXPECT_EQ(clean_text(bytes_of("# caf\xe9\n")), "# caf\xe9\n");
    EXPECT_EQ(clean_text({}), "");
    EXPECT_EQ(clean_text(bytes_of("\xff\xfe")), "");
}

TEST(LineReader, KeepsEmptyLinesAndALastOneWithNoEnd) {
    EXPECT_THAT(lines_of("\na\r\r\nb"), ElementsAre("", "a", "", "b"));
    EXPECT_THAT(lines_of(""), ElementsAre());
}

TEST(LineReader, TakesFilesThatWereJoinedWithTheirMarks) {
    EXPECT_THAT(lines_of("\xef\xbb\xbfx\n\xef\xbb\xbfy\n"), ElementsAre("x", "y"));
}

TEST(LineReader, JoinsCharactersThatItsBlocksDivide) {
    for (std::size_t length = 500; length < 1030; ++length) {
        const std::string start(length, 'x');
        EXPECT_THAT(lines_of(start + "\xc2\xa0\r\ny"), ElementsAre(start + ' ', "y"));
        std::string utf16 = "\xff\xfe";
        for (const char c : start) utf16 += {c, '\0'};
        utf16 += "\x3d\xd8\x7b\xdc\x0a\x4e\n\0y\0"sv;  // U+4E0A has a newline's byte
        EXPECT_THAT(lines_of(utf16), ElementsAre(start + "\U0001f47b\u4e0a", "y"));
    }
}

TEST(LineReader, ReadsNoFurtherThanItMust) {
    std::stringbuf bytes("step\n" + std::string(kMiB, 'x'));
    LineReader reader(bytes, 100);
    EXPECT_EQ(reader.next(), "step");
    EXPECT_EQ(bytes.in_avail(), kMiB);
    EXPECT_GT(reader.next().value_or("").size(), 100U);
    EXPECT_GT(bytes.in_avail(), kMiB / 2);
}

}  // namespace
}  // namespace waka
