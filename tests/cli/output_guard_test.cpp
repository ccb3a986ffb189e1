#include <fmt/format.h>
#include <gmock/gmock.h>

#include "harness/harness.hpp"

namespace waka::cli {
namespace {

using testing::HasSubstr;

/// A folder with a file of each kind, and links to some.
class Outputs : public testing::Test {
protected:
    Outputs() {
        folder.write("moves.input", "2 coin1\n");
        folder.write("moves", "# by hand\r\n2 Coin1\r\n");
        folder.write("names", "spin equ 0x0003\n");
        folder.write("idle.bin", std::string_view("\x18\xfe\0", 3));
        folder.write("dump", "PK\3\4 and so on");
        folder.write("a.toml",
                     "frames = 3\nmust_boot = false\ninput = 'moves.input'\nsymbols = ['names']\n"
                     "[[expect]]\ntrace = 'golden'\n[[expect]]\nframe = 2\npicture = 'a.png'\n");
        folder.write("b.toml", "frames = 3\nmust_boot = false\n[[expect]]\ntrace = 'names'\n");
        const test::Outcome made = shell(
            "waka roms builtin --export rom && waka test a.toml --update && "
            "waka run --frames 2 --dump-ram ram --save-state start && ln ram hard && ln -s names soft && "
            "printf '#: state start\\n3 up\\n' >from.input");
        EXPECT_EQ(made.status, 0) << made.err;
    }

    [[nodiscard]] test::Outcome shell(const std::string& command) const {
        return test::run_program({"sh", "-c", R"(cd "$0" && PATH="$1:$PATH" && )" + command,
                                  folder.path().string(), test::binary_path("waka").parent_path().string()});
    }

    test::ScratchFolder folder;
};

TEST_F(Outputs, ReplaceNoInputAndNoFileOfAnotherKind) {
    const std::string everything = "find . -type f | sort | xargs cksum";
    const std::string before = shell(everything).out;
    // Were the refusal to come after the work, this would never end.
    const std::string run = "waka run --frames 1000000000000 ";
    const std::string debug = "| waka debug rom --input moves --symbols names";
    for (const std::string& command : std::vector<std::string>{
             "waka test --junit *.toml",
             "waka test --html *.toml",
             "waka test a.toml --junit golden",
             "waka test a.toml --html soft",
             "waka test a.toml b.toml --update >/dev/null",
             "waka ghosts --ram ram --output ./rom/../ram",
             "waka ghosts --ram ram --output hard",
             "waka ghosts --ram - --output ram <ram",
             run + "--save-state dump",
             run + "--save-state a.png",
             run + "--screenshot start",
             run + "--screenshot moves",
             run + "--dump-ram idle.bin",
             run + "--dump-ram rom/82s123.7f",
             run + "--ghosts soft --symbols names",
             run + "--input from.input --save-state start",
             "waka find --until 0 --seconds 1e9 --symbols soft --output names",
             "waka find --until 0 --seconds 1e9 --output a.toml",
             "echo save rom/pacman.6e" + debug,
             "echo trace names" + debug,
             "printf 'frame\\ncoverage soft\\n'" + debug,
             "echo screenshot start" + debug,
             "echo record names" + debug,
             "echo trace moves" + debug,
         }) {
        const test::Outcome outcome = shell(command);
        EXPECT_EQ(outcome.status, 2) << command;
        EXPECT_THAT(outcome.err, HasSubstr(", which this ")) << command;
        ASSERT_EQ(shell(everything).out, before) << command;
    }
}

TEST_F(Outputs, RecordOverTheirOwnScriptAfterKeepingACopy) {
    const std::string find = "waka find --until 'frame > 20' --input moves --output ./moves";
    const std::string debug = "printf 'frame 30\\nrecord moves\\nrecord moves\\n' | waka debug --input moves";
    int copies = 0;
    for (const std::string by_hand : {"# by hand\r\n2 Coin1\r\n", "#: frames 9\n# mine\n#: end\n", ""}) {
        for (const std::string& command : {find, debug}) {
            folder.write("moves", by_hand);
            const test::Outcome outcome = shell(command);
            const std::string copy = fmt::format("moves-{:04}.input", ++copies);
            EXPECT_EQ(outcome.status, 0) << command << outcome.err;
            EXPECT_THAT(outcome.err, HasSubstr(copy)) << command;
            EXPECT_EQ(test::contents_of(folder / copy), by_hand) << command;
            EXPECT_THAT(test::contents_of(folder / "moves"), HasSubstr("#: end")) << command;
        }
    }
    // No copy is made of a recording that a search continues, or of a script that stays.
    EXPECT_EQ(shell(find).status, 0);
    EXPECT_EQ(shell("waka find --until 0 --seconds 0.01 --input moves.input --output moves.input").status, 1);
    EXPECT_EQ(test::contents_of(folder / "moves.input"), "2 coin1\n");
    EXPECT_FALSE(std::filesystem::exists(folder / fmt::format("moves-{:04}.input", copies + 1)));
}

TEST_F(Outputs, SpareTheDebuggersScriptAndWhatItSavedDuringATrace) {
    folder.write("commands", "save commands\n");
    EXPECT_THAT(shell("waka debug --script commands").err, HasSubstr("which this run reads"));
    EXPECT_THAT(shell("printf 'trace x\\nsave x\\ntrace off\\n' | waka debug").err, HasSubstr("is a state"));
    EXPECT_EQ(shell("waka run --load-state x --frames 1").status, 0);
}

TEST_F(Outputs, MayReplaceTheirOwnKindUnderAnyName) {
    for (const std::string command : {
             "waka run --load-state start --save-state start --frames 1",
             "waka run rom --frames 2 --dump-ram rom/ram.bin --screenshot rom/s.png --wav w.bin",
             "waka run rom --frames 2 --trace-frames t.input --trace-cpu c.trace --ghosts g.toml",
             "waka test a.toml --junit r.toml --html r.input",
             "echo 1 >>golden && waka test a.toml --update",
             "waka make-test moves.input --frames 400 -o made/t.toml --force",
             "waka roms builtin --export rom",
             "printf 'frame\\nsave start\\nrecord r\\ncoverage c\\n' | waka debug --load-state start",
         }) {
        const test::Outcome outcome = shell(fmt::format("{0} && {0}", command));
        EXPECT_EQ(outcome.status, 0) << command << outcome.err;
    }
}

}  // namespace
}  // namespace waka::cli
