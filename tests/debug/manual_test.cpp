#include "bench.hpp"

namespace waka::debug {
namespace {

struct Block {
    std::string kind, text;
};

std::vector<Block> fenced_blocks(std::string_view page) {
    std::vector<Block> blocks;
    bool inside = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("```")) {
            if (!inside) blocks.push_back({std::string(line.substr(3)), ""});
            inside = !inside;
        } else if (inside) {
            blocks.back().text.append(line).append("\n");
        }
    }
    return blocks;
}

/// Runs each `sh` block of a page. A `text` block that follows is what it must print.
void expect_page_to_be_true(const char* page, int outputs) {
    const std::vector<Block> blocks = fenced_blocks(test::contents_of(test::source_path(page)));
    const test::ScratchFolder folder;
    int compared = 0;
    for (std::size_t i = 0; i + 1 < blocks.size(); ++i) {
        if (blocks[i].kind != "sh") continue;
        const test::Outcome outcome =
            test::run_program({"sh", "-ec", "cd \"$0\"; PATH=\"$1:$PATH\"\n" + blocks[i].text, folder.path(),
                               test::binary_path("")});
        if (outcome.status == 127) GTEST_SKIP() << "needs pasmo";
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        if (blocks[i + 1].kind != "text") continue;
        EXPECT_EQ(outcome.out, blocks[i + 1].text);
        ++compared;
    }
    EXPECT_EQ(compared, outputs);
}

TEST(DebuggerManual, TheHuntPrintsWhatThePageShows) { expect_page_to_be_true("docs/debugger.md", 2); }
TEST(DebuggerManual, TheHackPrintsWhatThePageShows) { expect_page_to_be_true("docs/hacking.md", 8); }

}  // namespace
}  // namespace waka::debug
