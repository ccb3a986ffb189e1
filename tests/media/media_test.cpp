#include <gmock/gmock.h>

#include <random>

#include "base/crc32.hpp"
#include "harness/harness.hpp"
#include "media/picture_checksum.hpp"
#include "media/png.hpp"
#include "media/wav.hpp"

namespace waka::media {
namespace {

using testing::HasSubstr;

board::Picture random_picture(std::mt19937& random) {
    board::Picture picture;
    for (board::Rgb& colour : picture.palette) {
        colour = {static_cast<u8>(random()), static_cast<u8>(random()), static_cast<u8>(random())};
    }
    for (auto& band : picture.cells) {
        for (auto& cell : band) std::ranges::generate(cell, [&] { return random() % 16; });
    }
    return picture;
}

TEST(FoldedChecksum, EqualsZlibsAtEveryLength) {
    std::mt19937 random(2);
    for (Bytes bytes; bytes.size() < 400; bytes.push_back(random())) {
        const u32 before = bytes.size() % 3 == 0 ? 0 : random();
        ASSERT_EQ(carryless::crc32(bytes, before), crc32_of(bytes, before)) << bytes.size();
    }
}

TEST(PictureChecksum, EqualsZlibsWithEitherMultiplication) {
    for (const carryless::Multiply multiply :
         {carryless::fastest_multiply(), &carryless::multiply_portably}) {
        std::mt19937 random(4);
        board::Picture picture = random_picture(random);
        PictureChecksum checksum(picture.palette, multiply);
        ASSERT_EQ(checksum.update(picture, {}), checksum_of(picture));
        for (int changes = 0; changes < 40; ++changes) {
            board::CellMask changed{};
            for (int i = 0; i < changes; ++i) {
                const auto band = random() % 28, cell = random() % 36;
                picture.cells[band][cell][random() % 64] = random() % 16;
                changed[band] |= u64{1} << cell;
            }
            ASSERT_EQ(checksum.update(picture, changed), checksum_of(picture));
        }
    }
}

TEST(Image, IsUprightAtAnyScale) {
    board::Picture picture;
    picture.palette[3] = {1, 2, 3};
    picture.cells[0][0][0] = 3;  // the beam's first pixel is the top right one
    const Image image = to_image(picture, 2);
    EXPECT_EQ(image.width, 448);
    for (const int pixel : {446, 447, 448 + 446, 448 + 447}) EXPECT_EQ(image.rgb[3 * pixel + 2], 3);
    EXPECT_EQ(std::ranges::count(image.rgb, 3), 4);

    std::vector<u32> words(224 * 288);
    picture.to_argb(std::span<u32, 224 * 288>(words));
    EXPECT_EQ(words[223], 0xff010203);
    EXPECT_TRUE(from_argb(words, 224) == to_image(picture));
}

TEST(Png, KeepsEveryPixelAndRefusesACutFile) {
    const test::ScratchFolder scratch;
    std::mt19937 random(5);
    const Image image = to_image(random_picture(random));
    write_png(scratch / "a.png", image);
    EXPECT_TRUE(read_png(scratch / "a.png") == image);

    const std::string whole = test::contents_of(scratch / "a.png");
    for (const std::size_t size : {std::size_t{0}, std::size_t{10}, whole.size() / 2}) {
        const Path cut = scratch.write("cut.png", whole.substr(0, size));
        EXPECT_THAT(test::refusal_of([&] { read_png(cut); }), HasSubstr("cut.png: is not a usable PNG"));
    }
}

// ImageMagick saved these.
TEST(Png, GivesTheSamePixelsHoweverTheyWereSaved) {
    const auto read = [](const std::string& name) {
        return read_png(test::source_path("tests/media/same_pixels/" + name + ".png"));
    };
    const Image colours{3, 2, {0, 0, 0, 255, 184, 174, 33, 33, 255, 222, 151, 81, 1, 127, 128, 254, 71, 3}};
    for (const char* name : {"16-bit", "16-bit-alpha", "palette", "interlaced", "gamma", "transparent-black"})
        EXPECT_TRUE(read(name) == colours) << name;
    EXPECT_EQ(read("grey").rgb,
              (Bytes{0, 0, 0, 1, 1, 1, 71, 71, 71, 128, 128, 128, 254, 254, 254, 255, 255, 255}));
}

TEST(Wav, DescribesMonoAt96KHz) {
    using namespace std::string_view_literals;
    EXPECT_EQ(text_of(wav_header(1)),
              "RIFF\x84\x0c\0\0WAVEfmt \x10\0\0\0\1\0\1\0\0\x77\1\0\0\xee\2\0\2\0\x10\0data\x60\x0c\0\0"sv);
    const std::array<i16, board::kSamplesPerFrame> samples{0x1234, -2};
    const WavFrame bytes = wav_frame(samples);
    EXPECT_EQ(text_of(bytes).substr(0, 4), "\x34\x12\xfe\xff");
}

}  // namespace
}  // namespace waka::media
