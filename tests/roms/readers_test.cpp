#include <sys/stat.h>

#include <random>

#include "roms/dumps.hpp"
#include "roms/readers/archive_reader.hpp"
#include "roms/readers/folder_reader.hpp"

namespace waka::roms {
namespace {

using Archive = DumpTest;
using Folder = DumpTest;

std::string refusal_of_bytes(const char* name, const Bytes& bytes) {
    return test::refusal_of([&] { load({name}, bytes); });
}

/// Made by 7-Zip and Info-ZIP, for what libarchive cannot write.
Path sample_archive(const char* name) { return test::source_path("tests/fuzz/corpus/roms") / name; }

Files many_files(std::size_t count, std::size_t size, const std::string& suffix = "") {
    Files files;
    for (std::size_t i = 0; i < count; ++i) files[std::to_string(i) + suffix] = Bytes(size);
    return files;
}

TEST_F(Archive, EveryCommonMethodIsRead) {
    const std::vector<std::pair<const char*, const char*>> methods{
        {"zip", "compression=store"},  {"zip", "compression=deflate"}, {"zip", "zip64"},
        {"7zip", "compression=lzma1"}, {"7zip", "compression=lzma2"},  {"7zip", "compression=ppmd"},
        {"7zip", "compression=copy"}};
    const Files files = forged("pacman") + Files{{"a manual.pdf", noise(100'000, 1)}};
    const board::RomImage expected = image_of("pacman");
    for (const auto& [format, options] : methods) {
        EXPECT_EQ(load({"dump"}, packed(files, format, options)).image, expected) << options;
    }
}

TEST_F(Archive, ChipsMayFollowALargeFileInASolid7z) {
    EXPECT_EQ(open(sample_archive("large-file-first.7z")).name, "pacman");
}

TEST_F(Archive, NamesInAnyScriptAndWindowsPathsAreRead) {
    EXPECT_EQ(open(sample_archive("homebrew.7z")).chips.front().file, "パックマン/game.6e");
    EXPECT_EQ(open(zip("a.zip", with_prefix("roms\\", homebrew("pacman")))).name, "pacman");
}

TEST_F(Archive, EveryTruncationIsRefused) {
    for (const char* format : {"zip", "7zip"}) {
        const Bytes whole = packed(homebrew("pacman"), format);
        for (std::size_t size = 6; size<whole.size(); size += size + 300> whole.size() ? 1 : 211) {
            ASSERT_THAT(refusal_of_bytes("cut", Bytes(whole.begin(), whole.begin() + size)),
                        HasSubstr("is truncated"))
                << format << " " << size;
        }
    }
}

TEST_F(Archive, DamageNeverGivesAnotherProgram) {
    std::minstd_rand random(1);
    for (const char* format : {"zip", "7zip"}) {
        const Bytes whole = packed(homebrew("pacman"), format);
        const RomSet sound = load({"a"}, whole);
        for (int round = 0; round < 100; ++round) {
            Bytes bytes = whole;
            bytes[6 + random() % (bytes.size() - 6)] ^= 1 << random() % 8;
            test::refusal_of([&] { EXPECT_EQ(load({"a"}, bytes).program_crc, sound.program_crc); });
        }
    }
}

TEST_F(Archive, BytesBeforeAndAfterItArePassedOver) {
    const board::RomImage expected = image_of("pacman");
    for (const char* format : {"zip", "7zip"}) {
        for (const std::size_t before : {0, 1, 5000, 100'000}) {
            for (const std::size_t after : {0, 20'000, 100'000}) {
                Bytes bytes = noise(before, 1);
                std::ranges::copy(packed(forged("pacman"), format), std::back_inserter(bytes));
                bytes.resize(bytes.size() + after);
                EXPECT_EQ(load({"game.exe"}, bytes).image, expected)
                    << format << " " << before << " " << after;
            }
        }
    }
}

TEST_F(Archive, OneThatIsCutShortDoesNotPassForAnotherInsideIt) {
    Bytes bytes = packed({{"inner.zip", packed(forged("pacman"))}}, "zip", "compression=store");
    bytes.resize(bytes.size() - 30);
    EXPECT_THAT(refusal_of_bytes("a.zip", bytes), HasSubstr("truncated"));
}

TEST_F(Archive, BadChecksumNamesTheFile) {
    Bytes bytes = packed({{"pacman.6e", noise(4096, 1)}}, "zip", "compression=store");
    bytes[2000] ^= 1;
    EXPECT_THAT(refusal_of_bytes("a.zip", bytes), HasSubstr("is damaged: `pacman.6e`"));
}

TEST_F(Archive, WhatCannotBeOpenedIsNamed) {
    EXPECT_THAT(refusal_of_bytes("a.zip", packed(forged("pacman"), "zip", "encryption=zipcrypt")),
                HasSubstr("is encrypted"));
    EXPECT_THAT(refusal(sample_archive("encrypted.7z")), HasSubstr("is encrypted"));
    EXPECT_THAT(refusal(sample_archive("encrypted-index.7z")), HasSubstr("is encrypted"));
    EXPECT_THAT(refusal(sample_archive("deflate64.zip")), HasSubstr("method that waka cannot unpack"));
    EXPECT_THAT(refusal_of_bytes("a.tar", packed(forged("pacman"), "ustar")), HasSubstr("not a zip or 7z"));
    EXPECT_THAT(refusal_of_bytes("a.zip", {}), HasSubstr("is empty"));
    EXPECT_THAT(refusal(scratch.write("a.zip", "<html>404</html>")), HasSubstr("not an archive"));
    EXPECT_THAT(refusal(zip("outer.zip", {{"inner.zip", packed(forged("pacman"))}})),
                HasSubstr("another archive, `inner.zip`"));
    EXPECT_THAT(refusal(zip("photos.zip", {{"cat.jpg", noise(999, 1)}})),
                HasSubstr("no program or graphics chip"));
}

TEST_F(Archive, EnormousOnesAreRefused) {
    EXPECT_THAT(refusal(sample_archive("bomb.7z")), HasSubstr("unpacks to more than the limit of 16 MiB"));
    const Path sparse = scratch.write("huge.zip", "PK\3\4");
    std::filesystem::resize_file(sparse, kMaxArchiveSize + 1);
    EXPECT_THAT(refusal(sparse), HasSubstr("is too large"));

    const auto stored = [](const Files& files) { return packed(files, "zip", "compression=store"); };
    EXPECT_THAT(refusal_of_bytes("a", stored(many_files(kMaxArchiveEntries + 1, 0))),
                HasSubstr("10000 files"));
    EXPECT_THAT(refusal_of_bytes("a", stored(many_files(kMaxChipFiles + 1, 16))), HasSubstr("4096 files"));
    EXPECT_THAT(refusal_of_bytes("a", stored(many_files(kMaxChipFolders + 1, 16, "/x"))),
                HasSubstr("256 folders"));
    EXPECT_THAT(refusal_of_bytes("a", stored(many_files(257, kMaxChipSize))), HasSubstr("16 MiB"));
    const Files long_names = many_files(600, 0, std::string(4000, 'x'));
    EXPECT_THAT(refusal_of_bytes("a", stored(long_names)), HasSubstr("its index is larger"));
    EXPECT_THAT(refusal_of_bytes("a", packed(long_names, "7zip", "compression-level=1")),
                HasSubstr("its index is larger"));
}

/// Both hold 3 MiB of zeros: `7z a -m0=PPMd:mem=SIZE`, with 32m and 48m.
TEST_F(Archive, APpmdModelMustFitTheMemoryLimit) {
    EXPECT_THAT(refusal(sample_archive("ppmd-32m.7z")), HasSubstr("no program or graphics chip"));
    EXPECT_THAT(refusal(sample_archive("ppmd-48m.7z")), HasSubstr("limit of 40 MiB of memory"));
}

TEST_F(Archive, OtherMethodsMayUnpackToMoreThanAModelCould) {
    const Files files = forged("pacman") + Files{{"a manual.pdf", Bytes(3 * kMiB)}};
    for (const char* options : {"compression=lzma1", "compression=lzma2", "compression=bzip2",
                                "compression=deflate", "compression=copy"}) {
        EXPECT_EQ(load({"dump"}, packed(files, "7zip", options)).name, "pacman") << options;
    }
}

TEST_F(Folder, LoopsPipesAndBrokenLinksAreHarmless) {
    const Path path = folder("game", forged("pacman"));
    std::filesystem::create_directory_symlink(".", path / "again");
    std::filesystem::create_directory_symlink(path, path / "and-again");
    std::filesystem::create_symlink("nowhere", path / "broken.6e");
    std::filesystem::create_symlink("self", path / "self");
    ASSERT_EQ(::mkfifo((path / "pipe.6f").c_str(), 0600), 0);
    EXPECT_EQ(read_folder(path).files().size(), 10U);
    EXPECT_EQ(open(path).name, "pacman");
}

TEST_F(Folder, DepthIsLimited) {
    std::string deep;
    for (int depth = 0; depth < kMaxFolderDepth; ++depth) deep += "d/";
    EXPECT_EQ(open(folder("a", with_prefix(deep, forged("pacman")))).name, "pacman");
    make_folders(scratch / "a" / deep / "d");
    EXPECT_THAT(refusal(scratch / "a"), HasSubstr("deeper than the limit of 16"));
}

TEST_F(Folder, EmptyOneIsRefused) { EXPECT_THAT(refusal(folder("a", {})), HasSubstr("holds no files")); }

}  // namespace
}  // namespace waka::roms
