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

TEST(DebuggerManual, TheHuntPrintsWhatThePageShows) {
    const std::vector<Block> blocks = fenced_blocks(test::contents_of(test::source_path("docs/debugger.md")));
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
    EXPECT_EQ(compared, 2);
}

}  // namespace
}  // namespace waka::debug
