#include <fmt/format.h>

#include "base/crc32.hpp"
#include "roms/dumps.hpp"
#include "roms/report.hpp"
#include "roms/self_test.hpp"

namespace waka::roms {
namespace {

using PartialDump = DumpTest;
using Subfolders = DumpTest;
using OtherCuts = DumpTest;

Files without_proms(Files files) {
    std::erase_if(files, [](const auto& file) { return file.second.size() <= 256; });
    return files;
}

Bytes both(Bytes first, const Bytes& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

TEST_F(PartialDump, BorrowsFromTheBuiltInGameEvenBesideTheParent) {
    const Path path = folder("game", without_proms(homebrew("pacman")));
    EXPECT_THAT(refusal(path), HasSubstr("`--set builtin` borrows"));
    zip("puckman.zip", forged("puckman"));
    const RomSet set = open(path, "builtin");
    EXPECT_EQ(set.image.palette, load({}).image.palette);
    EXPECT_EQ(set.image.waves, load({}).image.waves);
    EXPECT_THAT(set.notes, Contains(HasSubstr("borrowed from builtin: 7f 4a 1m")));
}

TEST_F(PartialDump, BorrowsFromTheNamedSetBesideItOrInALookUpFolder) {
    for (const std::string name : {"pacman", "mspacman"}) {
        const Files own{{"pacman.6f", noise(4096, 1)}};
        const board::RomImage expected = load({"x.zip", name}, packed(homebrew(name) + own)).image;
        const Path path = zip(name + "-work/hack.zip", own);
        EXPECT_THAT(refusal(path, name), HasSubstr("lacks"));
        const Path lender = zip("roms/" + name + ".zip", homebrew(name));
        const RomSet set = load({path.string(), name, {scratch / "roms"}});
        EXPECT_EQ(set.image, expected);
        EXPECT_THAT(set.files, ::testing::UnorderedElementsAre(path, lender));
        zip(fmt::format("{0}-work/{0}.zip", name), homebrew(name));
        EXPECT_EQ(open(path, name).image, expected);
    }
}

TEST_F(PartialDump, BorrowsSoundTooButNothingForACutChipOrAnotherGame) {
    zip("pacman.zip", forged("pacman"));
    Files files = homebrew("pacman");
    files.erase("82s126.1m");
    EXPECT_EQ(open(folder("silent", files), "pacman").image.waves, image_of("pacman").waves);
    files["pacman.6h"].resize(2048);
    EXPECT_THAT(refusal(folder("cut", files), "pacman"), HasSubstr("pacman.6h is too short"));
    zip("hangly.zip", forged("hangly"));
    EXPECT_THAT(refusal(scratch / "pacman.zip", "hangly"), HasSubstr("another set that is there: pacman"));
}

TEST_F(PartialDump, MayBeAZippedProgram) {
    const Bytes program = noise(0x4000, 1);
    EXPECT_EQ(open(zip("game.zip", {{"game.bin", program}}), "builtin").program_crc, crc32_of(program));
}

TEST_F(Subfolders, EachHackIsListedAndRunsOverTheSetAbove) {
    Files by_socket;
    for (const auto& [name, bytes] : homebrew("pacman"))
        by_socket["game" + name.substr(name.rfind('.'))] = bytes;
    const Bytes red = noise(4096, 1), blue = noise(4096, 2), green = noise(32, 3);
    const Files hacks{{"red/red.6e", red}, {"hacks/Blue/pacman.5f", blue}, {"green/green.7f", green}};
    for (const Files& base :
         {forged("pacman"), homebrew("pacman"), forged("puckman"), forged("mspacman"), by_socket}) {
        SCOPED_TRACE(base.rbegin()->first);
        const board::RomImage plain = load({"base.zip"}, packed(base)).image;
        const Path path = zip("merged.zip", base + hacks);
        EXPECT_EQ(open(path).image, plain);
        EXPECT_THAT(
            verdict_text(inventory_of({path.string()})),
            AllOf(HasSubstr("red (modified)"), HasSubstr("blue (modified)"), HasSubstr("green (modified)")));
        const auto with = [&](auto region, std::size_t offset, const Bytes& bytes) {
            board::RomImage image = plain;
            std::ranges::copy(bytes, (image.*region).begin() + offset);
            return image;
        };
        EXPECT_EQ(open(path, "red").image, with(&board::RomImage::program, 0, red));
        EXPECT_EQ(open(path, "BLUE").image, with(&board::RomImage::graphics, 0x1000, blue));
        EXPECT_EQ(open(path, "green").image, with(&board::RomImage::palette, 0, green));
        EXPECT_THAT(refusal(path, "pink"), AllOf(HasSubstr("is not a set"), HasSubstr("red")));
    }
}

TEST_F(Subfolders, HacksAloneBorrowFromTheSetThatTheyFit) {
    zip("pacman.zip", forged("pacman"));
    const Bytes red = noise(4096, 1);
    board::RomImage expected = image_of("pacman");
    std::ranges::copy(red, expected.program.begin());
    EXPECT_EQ(open(zip("hacks.zip", {{"blue/a.6e", noise(4096, 2)}, {"red/a.6e", red}}), "red").image,
              expected);
}

TEST_F(Subfolders, HacksAreAmongTheGamesOfALookUpFolder) {
    zip("roms/merged.zip", forged("pacman") + Files{{"red/red.6e", noise(4096, 1)}});
    const std::vector<Game> games = find_games({scratch / "roms"});
    ASSERT_EQ(games.size(), 2U);
    EXPECT_EQ(games[1].title, "red");
    EXPECT_EQ(open(games[1].path, games[1].name).image.program[5], noise(4096, 1)[5]);
}

TEST_F(OtherCuts, SomeSmallChipsMayComeAsOne) {
    // As `puckmana` of MAME 2003-plus has them. A CRC is linear, so these have the checksums of Midway's.
    Files files = forged("puckman");
    const auto join = [&](const std::string& whole, const std::string& low, const std::string& high) {
        files[whole] = both(files.at(low), files.at(high));
        files.erase(low);
        files.erase(high);
    };
    join("pacman.6e", "pm1_prg1.6e", "pm1_prg2.6k");
    join("pacman.6f", "pm1_prg3.6f", "pm1_prg4.6m");
    join("pacman.6h", "pm1_prg5.6h", "pm1_prg6.6n");
    join("pacman.5f", "pm1_chg3.5f", "pm1_chg4.5j");
    ASSERT_EQ(crc32_of(files.at("pacman.6e")), 0xc1e6ab10);
    for (const auto& [from, to] : std::map<std::string, std::string>{{"pm1_prg7.6j", "prg7"},
                                                                     {"pm1_prg8.6p", "prg8"},
                                                                     {"pm1_chg1.5e", "chg1"},
                                                                     {"pm1_chg2.5h", "chg2"}}) {
        rename_file(files, from, to);
    }
    const RomSet set = open(zip("puckmana.zip", files));
    EXPECT_EQ(set.name, "puckman");
    EXPECT_EQ(set.image, image_of("puckman"));
    EXPECT_THAT(set.notes, Contains("pacman.6e holds several chips, and is split").Times(1));

    join("low", "pacman.6e", "pacman.6f");
    EXPECT_EQ(open(zip("eight.zip", files)).image, set.image);
}

TEST_F(OtherCuts, AWholeProgramMayBeOneFile) {
    Files files = forged("pacman");
    for (const char* name : {"pacman.6e", "pacman.6f", "pacman.6h", "pacman.6j"}) {
        files["program.bin"] = both(files["program.bin"], files.at(name));
        files.erase(name);
    }
    EXPECT_EQ(open(zip("a.zip", files)).image, image_of("pacman"));
}

/// A stand-in for the original, with its checksums, which goes from 0000 by way of 230b to its self-test.
class SelfTest : public DumpTest {
protected:
    SelfTest() {
        put("pacman.6e", 0, {0xc3, 0x0b, 0x23});
        put("pacman.6h", 0x30b, {0xc3, 0x00, 0x30});
        put("pacman.6h", 0x38d, kIdle);
        put("pacman.6j", 0, kIdle);
        for (auto& [name, bytes] : files) {
            const u32 crc = crc32_of(forged("pacman").at(name));
            // `with_crc` changes the first 16 bytes, where the code is. A CRC is linear, so the last will do
            // too.
            if (crc32_of(bytes) != crc) bytes = with_crc_at_end(bytes, crc);
        }
    }

    static Bytes with_crc_at_end(Bytes bytes, u32 crc) {
        const u32 carried =
            crc32_of(Bytes(16), crc32_of(ByteView(bytes).first(bytes.size() - 16))) ^ crc32_of(Bytes(16));
        std::ranges::copy(with_crc(Bytes(16), crc ^ carried), bytes.end() - 16);
        return bytes;
    }

    void put(const std::string& chip, std::size_t at, const Bytes& code) {
        std::ranges::copy(code, files.at(chip).begin() + at);
    }

    [[nodiscard]] RomSet loaded() const { return load({"game.zip"}, packed(files)); }

    inline static const Bytes kIdle{0x32, 0xc0, 0x50, 0x18, 0xfb};  // feeds the watchdog for ever
    Files files = forged("pacman");
};

TEST_F(SelfTest, BadSumsCountIfItIsReached) {
    ASSERT_TRUE(loaded().program_is_exact());
    files["pacman.6e"][0x800] ^= 1;
    EXPECT_EQ(loaded().family, Family::PacMan);
    EXPECT_THAT(loaded().self_test_fault, HasSubstr("those of 6e do not"));
    EXPECT_THAT(loaded().warnings, ElementsAre(loaded().self_test_fault));
}

TEST_F(SelfTest, DoesNotCoverTheLastChip) {
    files["pacman.6j"][0x800] ^= 1;
    EXPECT_THAT(all_warnings_of(loaded()), IsEmpty());
    EXPECT_THAT(sockets_with_bad_sums(loaded()), IsEmpty());
}

TEST_F(SelfTest, AHackMayGoRoundItOrGetPastIt) {
    const Files original = files;
    put("pacman.6e", 0, {0xc3, 0x8d, 0x23});
    EXPECT_EQ(loaded().family, Family::PacMan);
    EXPECT_THAT(all_warnings_of(loaded()), IsEmpty());

    files = original;
    files["pacman.6f"][0x800] ^= 1;
    // Counts HL down for some frames, feeding the watchdog, and then starts the game.
    put("pacman.6j", 0, {0x21, 0x00, 0x40, 0x32, 0xc0, 0x50, 0x2b, 0x7c, 0xb5, 0x20, 0xf8, 0xc3, 0x8d, 0x23});
    EXPECT_THAT(all_warnings_of(loaded()), IsEmpty());
}

TEST_F(SelfTest, HomebrewInTheFirstChipIsNotTheOriginal) {
    files["pacman.6e"] = Bytes(4096);
    put("pacman.6e", 0, kIdle);
    const RomSet set = loaded();
    EXPECT_EQ(set.family, Family::Unknown);
    EXPECT_EQ(set.title, "game");
    EXPECT_EQ(set.self_test_fault, "");
    EXPECT_THAT(all_warnings_of(set), IsEmpty());
}

}  // namespace
}  // namespace waka::roms
