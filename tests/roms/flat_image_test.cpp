#include "roms/dumps.hpp"

namespace waka::roms {
namespace {

using FlatImage = DumpTest;

Bytes flattened(const Files& files) {
    const std::map<std::string, std::size_t> places{
        {"pacman.6e", 0},      {"pacman.6f", 0x1000}, {"pacman.6h", 0x2000},
        {"pacman.6j", 0x3000}, {"pacman.5e", 0x4000}, {"pacman.5f", 0x5000},
        {"82s123.7f", 0x6000}, {"82s126.4a", 0x6100}, {"82s126.1m", 0x6200}};
    Bytes image(0x8000);
    for (const auto& [name, place] : places) std::ranges::copy(files.at(name), image.begin() + place);
    return image;
}

TEST_F(FlatImage, WholeImageLoadsAloneOrZipped) {
    const Bytes flat = flattened(homebrew("pacman"));
    const board::RomImage expected = open(folder("chips", homebrew("pacman"))).image;
    EXPECT_EQ(open(scratch.write("game.rom", flat)).image, expected);
    EXPECT_EQ(open(zip("game.zip", {{"game.rom", flat}, {"readme", Bytes(99, 'a')}})).image, expected);
    EXPECT_EQ(load({"game.rom"}, flat).image, expected);
    EXPECT_EQ(open(scratch / "game.rom", "pacplus").image.kit, &board::kPacPlusKit);
}

TEST_F(FlatImage, WholeImageIsRecognised) {
    Files files = forged("pacman");
    files["pacman.6f"] = forged("pacmanf").at("pacfast.6f");
    EXPECT_THAT(open(scratch.write("game.bin", flattened(files))).notes, ElementsAre(HasSubstr("pacmanf: ")));
}

TEST_F(FlatImage, ProgramAloneTakesTheRestFromTheNamedSet) {
    const Bytes program = noise(0x4000, 1);
    board::RomImage expected = image_of("mspacman");
    std::ranges::copy(program, expected.program.begin());
    const Path path = scratch.write("work/game.bin", program);

    EXPECT_THAT(refusal(path), HasSubstr("--set"));
    EXPECT_THAT(refusal(path, "mspacman"), HasSubstr("needs the other chips of mspacman"));
    EXPECT_EQ(load({path.string(), "mspacman", {scratch / "plain"}}).image, expected);
    zip("work/mspacman.zip", forged("mspacman"));
    EXPECT_EQ(open(path, "mspacman").image, expected);
}

TEST_F(FlatImage, ProgramMayBeShortOrPaddedAndTheRestLoose) {
    Files rest = forged("pacman");
    std::erase_if(rest, [](const auto& file) { return file.first.starts_with("pacman.6"); });
    folder("work", rest);
    Bytes program = noise(5000, 1);
    board::RomImage expected = image_of("pacman");
    std::ranges::fill(expected.program, 0);
    std::ranges::copy(program, expected.program.begin());

    const RomSet set = open(scratch.write("work/game.bin", program), "pacman");
    EXPECT_EQ(set.image, expected);
    EXPECT_THAT(set.notes, Contains(HasSubstr("padded")));
    program.resize(0x8000);
    EXPECT_EQ(open(scratch.write("work/game.bin", program), "pacman").image, expected);
}

TEST_F(FlatImage, BootlegProgramHasSixChips) {
    zip("mspacmab.zip", forged("mspacmab"));
    const Bytes program = noise(0x6000, 1);
    const RomSet set = open(scratch.write("game.bin", program), "mspacmab");
    EXPECT_TRUE(std::equal(program.begin() + 0x4000, program.end(), set.image.program.begin() + 0x8000));
}

TEST_F(FlatImage, OtherFilesAreRefused) {
    EXPECT_THAT(refusal(scratch.write("a.bin", ""), "pacman"), HasSubstr("is empty"));
    EXPECT_THAT(refusal(scratch.write("a.asm", "\tld a,1\r\n"), "pacman"), HasSubstr("is text"));
    EXPECT_THAT(refusal(scratch.write("a.bin", noise(20000, 1))), HasSubstr("20000 bytes fit no flat image"));
    EXPECT_THAT(refusal(scratch.write("a.6e", noise(4096, 1)), "pacman"), HasSubstr("only one chip"));
    EXPECT_THAT(refusal(scratch / "absent.zip"), HasSubstr("No such file"));
}

}  // namespace
}  // namespace waka::roms
