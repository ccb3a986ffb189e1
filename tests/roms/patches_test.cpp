// The patches here are written out by hand from the two formats' specifications.
#include "base/crc32.hpp"
#include "base/little_endian.hpp"
#include "roms/dumps.hpp"
#include "roms/patches/formats.hpp"
#include "roms/patches/patching.hpp"

namespace waka::roms {
namespace {

using namespace std::string_view_literals;

Patch patch_of(std::string name, std::string_view bytes) {
    return {std::move(name), {bytes.begin(), bytes.end()}};
}

Patch bps_of(std::string_view body, ByteView source, ByteView target) {
    Patch patch = patch_of("p.bps", "BPS1" + std::string(body));
    append_little_endian(patch.bytes, crc32_of(source), 4);
    append_little_endian(patch.bytes, crc32_of(target), 4);
    append_little_endian(patch.bytes, crc32_of(patch.bytes), 4);
    return patch;
}

TEST(Ips, HasPlainRunLengthAndTruncationRecords) {
    const auto applied = [](std::string_view records) {
        return std::string(
            text_of(apply_ips(patch_of("p", "PATCH" + std::string(records)), bytes_of("abcdef"))));
    };
    EXPECT_EQ(applied("\0\0\1\0\2XYEOF"sv), "aXYdef");
    EXPECT_EQ(applied("\0\0\4\0\0\0\3zEOF"sv), "abcdzzz");
    EXPECT_EQ(applied("EOF\0\0\2"sv), "ab");
    EXPECT_THAT(test::refusal_of([&] { applied("\0\0\1\0\2X"sv); }), HasSubstr("cut short"));
    EXPECT_THAT(test::refusal_of([&] { applied("\0\0\1\0\1X"sv); }), HasSubstr("cut short"));
    EXPECT_THAT(test::refusal_of([&] { applied("\x10\0\0\0\1XEOF"sv); }), HasSubstr("limit of 64 KiB"));
}

TEST(Bps, HasFourActionsAndThreeChecksums) {
    const ByteView source = bytes_of("abcdef"), target = bytes_of("abXYefYefYb");
    // Sizes 6 and 11, a note; read 2, "XY", copy 2 from +4, copy 4 of the target from +3, copy 1 from -5.
    constexpr auto kBody = "\x86\x8b\x81n\x84\x85XY\x86\x88\x8f\x86\x82\x8b"sv;
    Patch patch = bps_of(kBody, source, target);
    EXPECT_EQ(text_of(apply_bps(patch, source)), text_of(target));
    EXPECT_THAT(test::refusal_of([&] { apply_bps(bps_of(kBody, source, source), source); }),
                HasSubstr("wrong checksum"));
    EXPECT_THAT(test::refusal_of([&] { apply_patches(load({}), std::span(&patch, 1)); }),
                HasSubstr("for another dump"));
    patch.bytes[10] ^= 1;
    EXPECT_THAT(test::refusal_of([&] { apply_bps(patch, source); }), HasSubstr("checksum is wrong"));
}

TEST(Patches, FindTheirChipOrTheWholeProgram) {
    const RomSet set = load({});
    const auto patched = [&](const Patch& patch) { return apply_patches(set, std::span(&patch, 1)).image; };
    const auto with_x_at = [&](u16 address) {
        board::RomImage image = set.image;
        image.program[address] = 'X';
        return image;
    };
    constexpr auto kIps = "PATCH\0\0\0\0\1XEOF"sv;
    EXPECT_TRUE(patched(patch_of("dir.6e/Hack_6J.ips", kIps)) == with_x_at(0x3000));
    EXPECT_TRUE(patched(patch_of("hack.ips", "PATCH\0\x20\1\0\1XEOF"sv)) == with_x_at(0x2001));
    EXPECT_EQ(patched(patch_of("pacman.5f.ips", kIps)).graphics[0x1000], 'X');
    EXPECT_THAT(test::refusal_of([&] { patched(patch_of("u5.ips", kIps)); }), HasSubstr("no chip there"));
    EXPECT_THAT(test::refusal_of([&] { patched(patch_of("6e.ips", "PATCH\0\x20\1\0\1XEOF"sv)); }),
                HasSubstr("makes 8194 bytes, but chip 6e has 4096"));

    // "X", and then the rest of the source: 4,096 is 00 9f, and 16,384 is 00 ff.
    const board::RomImage chip = with_x_at(0x1000), program = with_x_at(0);
    const ByteView before = set.image.program;
    EXPECT_TRUE(patched(bps_of("\0\x9f\0\x9f\x80\x81X\x78\xfe"sv, before.subspan(0x1000, 0x1000),
                               ByteView(chip.program).subspan(0x1000, 0x1000))) == chip);
    EXPECT_TRUE(patched(bps_of("\0\xff\0\xff\x80\x81X\x78\x7e\x82"sv, before.first(0x4000),
                               ByteView(program.program).first(0x4000))) == program);
}

}  // namespace
}  // namespace waka::roms
