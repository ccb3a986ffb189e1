#pragma once

#include <fmt/format.h>

#include "debug/bench.hpp"
#include "harness/harness.hpp"

namespace waka::debug {

/// game.c, or other sources, as SDCC builds it with the flags that are the parameter, in a debugger.
class BuiltGame : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        constexpr int kNotFound = 127;
        for (const auto& entry : std::filesystem::directory_iterator(test::source_path(sources)))
            folder.write(entry.path().filename().string(), test::contents_of(entry.path()));
        folder.write("start.s", test::contents_of(test::source_path("tests/source/start.s")));
        const std::string script = fmt::format(
            "cd \"$0\"; sdasz80 -g -y -o start.s; for c in *.c; do sdcc -mz80 --debug {} -c $c; done;"
            "sdcc -mz80 --debug --no-std-crt0 --code-loc 0x80 --data-loc 0x4c00 -o rom.ihx start.rel "
            "[a-r]*.rel",
            GetParam());
        const test::Outcome outcome = test::run_program({"sh", "-ec", script, folder.path()});
        if (outcome.status == kNotFound) GTEST_SKIP() << "needs sdcc";
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        open();
    }

    void open() {
        bench.emplace(roms::load({(folder / "rom.ihx").string(), "builtin"}));
        bench->engine.add_symbols(folder / "rom.cdb");
    }

    std::string run(std::string_view commands) { return bench->run(commands); }

    void run_to(std::string_view mark) {
        const std::string text = test::contents_of(test::source_path(sources) / "game.c");
        const auto line =
            std::ranges::count(text.substr(0, text.find(fmt::format("// {}\n", mark))), '\n') + 1;
        ASSERT_THAT(run(fmt::format("until game.c:{}", line)), HasSubstr("arrived"));
    }

    /// The comment that names the line at the PC.
    std::string mark() {
        const expr::SourceLine* line = bench->engine.symbols().line_at(bench->pc());
        if (line == nullptr) return "no line";
        const std::string& text = bench->engine.source_files().lines_of(line->file).at(line->line - 1);
        return text.find("// ") == std::string::npos ? std::string(trim(text))
                                                     : text.substr(text.find("// ") + 3);
    }

    std::string echo(std::string_view expression) {
        return std::string(trim(split(run(fmt::format("echo {{{}}}", expression)), '\n')[0]));
    }

    const char* sources = "tests/source/game";
    test::ScratchFolder folder;
    std::optional<Bench> bench;
};

constexpr std::array kBuilds{"", "--no-peep --nogcse --nolospre --noinvariant --noinduction --noloopreverse",
                             "--opt-code-speed --fomit-frame-pointer"};

inline std::string name_of_build(const testing::TestParamInfo<const char*>& info) {
    return std::array{"Optimised", "Unoptimised", "Frameless"}[info.index];
}

}  // namespace waka::debug
