#include <gtest/gtest.h>

#include <algorithm>

#include "base/text.hpp"
#include "builtin/builtin.hpp"
#include "builtin_game/arcade.hpp"
#include "harness/harness.hpp"
#include "roms/rom_set.hpp"

namespace waka::test {
namespace {

TEST(Image, HoldsTheCommittedFilesOfEveryChipOfThePacmanSet) {
    const builtin::Image& image = builtin::images().front();
    const auto chips = roms::find_set("pacman")->chips();
    ASSERT_EQ(image.files.size(), chips.size());
    for (const roms::Chip* chip : chips) {
        const auto file = std::ranges::find(image.files, chip->name, &builtin::File::name);
        ASSERT_NE(file, image.files.end()) << chip->name;
        EXPECT_EQ(file->bytes.size(), chip->size);
        EXPECT_EQ(std::string(file->bytes.begin(), file->bytes.end()),
                  contents_of(source_path("src/builtin/image") / chip->name));
    }
}

// Users' recordings and states name these programs. Add to the list; never take from it.
TEST(Image, EveryReleasedProgramStillLoads) {
    for (const u32 crc : {0x7db61a6cU}) {
        roms::Request request;
        request.program_crc = crc;
        EXPECT_EQ(roms::load(request).program_crc, crc)
            << "Keep the old image under src/builtin/released/, as docs/tidepool.md says.";
    }
}

TEST(Image, ItsSymbolsPutTheOriginalsVariablesAtTheOriginalsAddresses) {
    const auto reference = reference_path("data/pacman.sym");
    if (!reference) GTEST_SKIP() << "no reference data";
    const std::string symbols = contents_of(*reference);
    int variables = 0;
    for (const std::string_view line : split(symbols, '\n')) {
        const auto words = split_words(line);
        if (words.size() < 3 || words[1] != "equ" || parse_hex(words[2]) < 0x4000) continue;
        EXPECT_EQ(address_of(words[0].substr(0, words[0].size() - 1)), parse_hex(words[2])) << line;
        ++variables;
    }
    EXPECT_GT(variables, 90);
}

TEST(Image, WaitsInAPollingLoopOfFourInstructionsAnd37TStates) {
    Arcade arcade = Arcade::ready(board::Timing::Mame);
    arcade.machine.step();
    const auto turn = [&] {
        int instructions = 0;
        do {
            arcade.machine.step();
            ++instructions;
        } while (arcade.machine.state().cpu.pc != address_of("idle_loop") && instructions < 10'000);
        return instructions;
    };
    for (int i = 0; i < 10; ++i) turn();
    const u64 start = arcade.machine.state().clock;
    EXPECT_EQ(turn(), 4);
    EXPECT_EQ(arcade.machine.state().clock - start, 37);
}

}  // namespace
}  // namespace waka::test
