#include <numeric>
#include <random>
#include <utility>

#include "board/program.hpp"
#include "roms/dumps.hpp"
#include "roms/patches/editing.hpp"
#include "roms/patches/formats.hpp"
#include "roms/patches/making.hpp"
#include "roms/patches/patch_files.hpp"
#include "roms/patches/patching.hpp"

namespace waka::roms {
namespace {

using Editing = DumpTest;

TEST_F(Editing, AByteIsWrittenThroughEveryKitsScrambling) {
    std::mt19937 random(1);
    for (const char* name : {"pacman", "mspacman", "mspacmab", "pacplus"}) {
        board::RomImage image = image_of(name);
        const ProgramWiring wiring(*image.kit, 0);
        for (int round = 0; round < 12; ++round) {
            const u16 address = round % 2 == 0 ? random() % 0x4000 : 0x8000 + random() % 0x1800;
            const auto data = static_cast<u8>(random());
            wiring.write(image, address, data);
            EXPECT_EQ(board::Program(image).peek(address, {}), data) << name << " at " << address;
        }
    }
    EXPECT_FALSE(ProgramWiring(board::kMsPacmanBootlegKit, 0).offset_of(0xa000)) << "an empty socket";
}

TEST_F(Editing, SumsAreMendedOnlyForAProgramThatKeepsThem) {
    const auto sums = [](const board::RomImage& image, int first) {
        return std::accumulate(
            &image.program[first], &image.program[first + 0x1000], std::pair<u8, u8>(),
            [](auto sum, u8 byte) { return std::pair<u8, u8>(sum.second, sum.first + byte); });
    };
    RomSet careless = load({});
    board::RomImage edited = careless.image;
    ++edited.program[0x1234];
    const board::RomImage before = edited;
    EXPECT_THAT(mend_sums(careless, edited), IsEmpty());
    EXPECT_TRUE(edited == before);

    RomSet careful = careless;
    for (const int first : {0, 0x1000, 0x2000}) {
        const auto [even, odd] = sums(careful.image, first);
        careful.image.program[first] -= even;
        careful.image.program[first + 1] -= odd;
    }
    edited = careful.image;
    edited.program[0x1234] += 5;
    ++edited.program[0x3000];
    EXPECT_THAT(mend_sums(careful, edited), ElementsAre(0x1000));
    EXPECT_EQ(sums(edited, 0x1000), (std::pair<u8, u8>()));
    EXPECT_EQ(edited.program[0x1ffe], static_cast<u8>(careful.image.program[0x1ffe] - 5));
}

TEST_F(Editing, TidepoolIsStillComparedWithItselfHoweverMuchIsEdited) {
    const RomSet set = load({});
    board::RomImage image = set.image;
    for (const int address : {0x0100, 0x1100, 0x2100}) ++image.program[address];
    EXPECT_THAT(with_image(set, image).notes, ElementsAre("builtin, 6e 6f 6h modified"));
}

TEST(MakingPatches, FollowTheSpecifications) {
    using namespace std::string_view_literals;
    EXPECT_EQ(text_of(make_ips(bytes_of("abcdef0123456789"), bytes_of("aXYdefzzzzzzzzzz"))),
              "PATCH\0\0\1\0\2XY\0\0\6\0\0\0\nzEOF"sv);
    // Sizes 8 and 8, no note; read 1, "XY", read 1, copy 4 from +0.
    EXPECT_TRUE(text_of(make_bps(bytes_of("abcdefgh"), bytes_of("aXYdabcd")))
                    .starts_with("BPS1\x88\x88\x80\x80\x85XY\x80\x8e\x80"sv));
}

TEST(MakingPatches, GoThereWhateverHasChanged) {
    std::mt19937 random(2);
    for (u32 round = 0; round < 40; ++round) {
        const Bytes source = noise(0x400, round);
        Bytes target = source;
        for (u32 change = 0; change < round; ++change) {
            const std::size_t length = 1 + random() % 200, at = random() % (0x401 - length),
                              from = random() % (0x401 - length);
            for (std::size_t i = 0; i < length; ++i)
                target[at + i] = change % 3 == 0 ? random() : change % 3 == 1 ? 7 : source[from + i];
        }
        EXPECT_EQ(apply_ips({"p", make_ips(source, target)}, source), target);
        EXPECT_EQ(apply_bps({"p", make_bps(source, target)}, source), target);
    }
}

TEST_F(Editing, TheCommandWritesAPatchForEachChipThatDiffers) {
    for (const std::string name : {"pacman", "puckman", "mspacman"}) {
        Files files = forged(name);
        const Path original = folder(name + "/original", files);
        int changed = 0;
        for (int index = 0; auto& [file, bytes] : files) {
            if (bytes.size() >= 0x800 && index++ % 3 == 0) bytes[0x123] ^= ++changed;
        }
        const Path hack = folder(name + "/hack", files);
        for (const std::string format : {"bps", "ips"}) {
            const Path output = scratch / name / format;
            const test::Outcome made = test::run_waka(
                {"patch", original.string(), hack.string(), "--output", output.string(), "--format", format});
            ASSERT_EQ(made.status, 0) << made.err;
            const std::vector<Patch> patches = read_patches({&output, 1});
            EXPECT_EQ(std::ssize(patches), changed);
            EXPECT_TRUE(apply_patches(open(original), patches).image == open(hack, name).image)
                << name << format;
        }
        EXPECT_THAT(test::refusal_of([&] {
                        write_patches(make_patches(open(original), open(hack), PatchFormat::Ips),
                                      scratch / name / "bps");
                    }),
                    HasSubstr("would be applied along with"));
        EXPECT_THAT(test::refusal_of([&] {
                        write_patches(make_patches(open(original), open(original), PatchFormat::Ips),
                                      scratch / "x");
                    }),
                    HasSubstr("same chips"));
    }
}

}  // namespace
}  // namespace waka::roms
