#include "builtin/builtin.hpp"

#include "roms/dumps.hpp"
#include "roms/export.hpp"

namespace waka::roms {
namespace {

using BuiltinSet = DumpTest;

Files files_of(const builtin::Image& image) {
    Files files;
    for (const builtin::File& file : image.files)
        files[std::string(file.name)] = {file.bytes.begin(), file.bytes.end()};
    return files;
}

TEST_F(BuiltinSet, IsWhatNoRomsMeans) {
    const RomSet set = load({});
    EXPECT_EQ(set.name, "builtin");
    EXPECT_EQ(set.family, Family::BuiltIn);
    EXPECT_EQ(set.symbols, builtin::images().front().symbols);
    EXPECT_THAT(set.notes, IsEmpty());
    EXPECT_THAT(set.warnings, IsEmpty());
    EXPECT_THAT(set.files, IsEmpty());
    EXPECT_EQ(open("builtin", "pacman").image, set.image);
    EXPECT_EQ(open("", "builtin").image, set.image);
    EXPECT_THAT(refusal("builtin", "mspacman"), HasSubstr("ROMS is the built-in game"));
}

TEST_F(BuiltinSet, EveryReleaseLoadsByItsChecksumAndACopyIsRecognised) {
    for (const builtin::Image& image : builtin::images()) {
        const RomSet copy = open(zip("copy.zip", files_of(image)));
        EXPECT_EQ(copy.family, Family::BuiltIn);
        EXPECT_EQ(copy.symbols, image.symbols);
        EXPECT_EQ(load({.program_crc = copy.program_crc}).image, copy.image);
    }
    EXPECT_EQ(load({.program_crc = 1}).image, load({}).image);
}

TEST_F(BuiltinSet, ExportedCopySaysWhatWasChanged) {
    export_set(load({}), scratch / "copy");
    scratch.write("copy/pacman.5e", noise(4096, 1));
    EXPECT_THAT(open(scratch / "copy").notes, ElementsAre("builtin, 5e modified"));
    scratch.write("copy/pacman.6h", noise(4096, 2));
    const RomSet patched = open(scratch / "copy");
    EXPECT_THAT(patched.notes, ElementsAre("builtin, 6h 5e modified"));
    EXPECT_EQ(patched.name, "pacman");
    EXPECT_THAT(patched.symbols, IsEmpty());
}

TEST_F(BuiltinSet, LendsItsArtToAProgram) {
    const RomSet set = open(scratch.write("game.bin", noise(0x4000, 1)), "builtin");
    EXPECT_EQ(set.image.graphics, load({}).image.graphics);
    EXPECT_EQ(set.family, Family::Unknown);
}

}  // namespace
}  // namespace waka::roms
