#include "search/resume_file.hpp"

#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka::search {
namespace {

using testing::HasSubstr;

SavedSearch full_search() {
    return {.problem = 0xfedcba98,
            .progress = {1,
                         2,
                         3,
                         4,
                         {{{5, 1}}, 6},
                         7,
                         8,
                         {{{9, 2}, {10, 4}}, 11},
                         -12,
                         13,
                         14,
                         {15, 16},
                         17,
                         18,
                         {{{19, 8}}, 20},
                         -21,
                         {{{22, 1}}, 23},
                         24,
                         {{{25, 2}}, 26},
                         {{{27, 4}}, 28},
                         1}};
}

TEST(ResumeFile, KeepsEveryField) {
    EXPECT_TRUE(parse_saved_search(format_saved_search(full_search()), "file") == full_search());
}

TEST(ResumeFile, SaysWhatIsWrong) {
    const std::string good = format_saved_search(full_search());
    const auto edited = [&](std::string_view from, std::string_view to) {
        std::string text = good.substr(0, good.rfind("crc "));
        return with_checksum(text.replace(text.find(from), from.size(), to));
    };
    const std::vector<std::pair<std::string, const char*>> cases{
        {"400 coin1\n", "is not a saved search"},
        {edited("waka-search 1", "waka-search 2"), "version `2`"},
        {good.substr(0, good.size() / 2), "cut short"},
        {good + "more\n", "checksum"},
        {edited("runs 1\n", ""), "file:3: `runs` is missing"},
        {edited("runs 1", "runs -1"), "`-1` is not a number"},
        {edited("runs 1", "runs 18446744073709551615"), "is not a number up to"},
        {edited("9:2 10:4", "10:2 9:4"), "frame 9 is out of order"},
        {edited("10:4", "11:4"), "frame 11 is out of order"},
        {edited("10:4", "left"), "`left` is not a move"},
        {edited("walking 1\n", "walking 1\nextra 1\n"), "more follows"},
    };
    for (const auto& each : cases)
        EXPECT_THAT(test::refusal_of([&] { parse_saved_search(each.first, "file"); }),
                    HasSubstr(each.second));
}

TEST(ResumeFile, HasASizeLimit) {
    const test::ScratchFolder folder;
    const Path path = folder.write("big.search", "waka-search 1\n");
    std::filesystem::resize_file(path, kMaxResumeFileSize + 1);
    EXPECT_THAT(test::refusal_of([&] { read_progress(path, 0); }), HasSubstr("64 MiB"));
}

}  // namespace
}  // namespace waka::search
