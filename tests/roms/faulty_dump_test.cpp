#include "roms/dumps.hpp"
#include "roms/self_test.hpp"

namespace waka::roms {
namespace {

using FaultyDump = DumpTest;

TEST_F(FaultyDump, TimingPromIsNotNeeded) {
    Files files = forged("pacman");
    files.erase("82s126.3m");
    const RomSet set = open(zip("a.zip", files));
    EXPECT_EQ(set.image, image_of("pacman"));
    EXPECT_THAT(set.warnings, IsEmpty());
}

TEST_F(FaultyDump, WithoutTheWavePromItRunsSilent) {
    Files files = forged("pacman");
    files.erase("82s126.1m");
    const RomSet set = open(zip("a.zip", files));
    EXPECT_THAT(set.image.waves, ::testing::Each(0));
    EXPECT_THAT(set.warnings, ElementsAre(AllOf(HasSubstr("82s126.1m"), HasSubstr("no sound"))));
}

TEST_F(FaultyDump, UsualFaultsAreMendedAndNamed) {
    for (const auto make : {forged, homebrew}) {
        Files files = make("pacman");
        const RomSet sound = load({"a.zip"}, packed(files));
        files["pacman.6e"] = twice(files["pacman.6e"]);
        files["pacman.5f"] = twice(twice(files["pacman.5f"]));
        files["82s123.7f"].resize(16);
        files["82s126.1m"] = twice(files["82s126.1m"]);
        for (const char* name : {"82s126.4a", "82s126.1m"}) {
            const Bytes junk = noise(512, 1);
            for (std::size_t i = 0; i < files[name].size(); ++i) files[name][i] |= junk[i] & 0xf0;
        }
        const RomSet set = load({"a.zip"}, packed(files));
        EXPECT_EQ(set.image, sound.image);
        EXPECT_EQ(set.program_crc, sound.program_crc);
        EXPECT_THAT(
            set.notes,
            ElementsAre(sound.notes.front(), "pacman.6e was dumped twice over, and is folded",
                        HasSubstr("pacman.5f was dumped twice"), HasSubstr("82s123.7f holds 16"),
                        HasSubstr("82s126.4a has junk"), AllOf(HasSubstr("masked"), HasSubstr("folded"))));
    }
}

TEST_F(FaultyDump, BlankChipsAreNotTakenForDoubledOnes) {
    Files files = homebrew("pacman");
    files["pacman.6h"] = files["pacman.6j"] = Bytes(4096, 0xff);
    EXPECT_THAT(open(zip("a.zip", files)).notes, ElementsAre("pacman, 6e 6f 6h 6j 5e 5f 7f 4a 1m modified"));
}

TEST_F(FaultyDump, MissingChipIsNamedInFull) {
    Files files = forged("pacman");
    files.erase("pacman.6h");
    files.erase("82s123.7f");
    EXPECT_THAT(refusal(zip("a.zip", files)),
                AllOf(HasSubstr("a.zip: lacks 2 chips of pacman"),
                      HasSubstr("program 2000-2fff: pacman.6h, 4096 bytes, CRC-32 bcdd1beb"),
                      HasSubstr("palette PROM: 82s123.7f, 32 bytes, CRC-32 2fc650bd")));
}

TEST_F(FaultyDump, NoSetRunsWithAChipMissingOrCut) {
    for (const char* name : {"pacman", "puckman", "mspacman", "mspacmab", "pacplus"}) {
        for (const Files& whole : {forged(name), homebrew(name)}) {
            for (const auto& [file, bytes] : whole) {
                if (file.ends_with("3m")) continue;
                const auto refused = [](const Files& files) {
                    return test::refusal_of(
                        [&] { load({"a.zip"}, packed(files, "zip", "compression=store")); });
                };
                Files files = whole;
                files[file].resize(bytes.size() == 32 ? 31 : bytes.size() / 2);
                EXPECT_THAT(refused(files), HasSubstr(file + " is too short")) << name;
                files.erase(file);
                if (file.ends_with("1m")) continue;
                EXPECT_THAT(refused(files), HasSubstr("lacks 1 chip")) << name << " " << file;
            }
        }
    }
}

TEST_F(FaultyDump, OverlongChipIsRefused) {
    Files files = homebrew("pacman");
    files["pacman.5e"] = noise(8192, 1);
    EXPECT_THAT(refusal(folder("a", files)), HasSubstr("pacman.5e is too long, with 8192 bytes"));
}

TEST_F(FaultyDump, PatchedOriginalIsExplainedAndMended) {
    Files files = forged("puckman");
    files["pm1_prg5.6h"][7] ^= 0x55;
    RomSet set = open(folder("a", files));
    EXPECT_THAT(set.warnings,
                ElementsAre(AllOf(HasSubstr("sum to 0"), HasSubstr("6h"), HasSubstr("--fix-sums"))));

    board::RomImage expected = set.image;
    fix_sums(set);
    std::array<u8, 2> sums{};
    for (int address = 0x2000; address < 0x3000; ++address) sums[address % 2] += set.image.program[address];
    EXPECT_THAT(sums, ElementsAre(0, 0));
    expected.program[0x2ffe] = set.chips[5].contents[0x7fe];
    expected.program[0x2fff] = set.chips[5].contents[0x7ff];
    EXPECT_EQ(set.image, expected);
}

TEST_F(FaultyDump, HomebrewIsNotNaggedAboutSums) {
    EXPECT_THAT(open(folder("a", homebrew("pacman"))).warnings, IsEmpty());
}

TEST_F(FaultyDump, EncryptedProgramCannotBeMended) {
    RomSet set = open(folder("a", homebrew("pacplus")));
    EXPECT_THAT(test::refusal_of([&] { fix_sums(set); }), HasSubstr("encrypted"));
}

}  // namespace
}  // namespace waka::roms
