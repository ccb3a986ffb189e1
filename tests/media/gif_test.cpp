#include <gmock/gmock.h>

#include <random>

#include "media/gif_reader.hpp"
#include "media/video/gif_encoder.hpp"

namespace waka::media {
namespace {

using Frame = std::vector<u32>;
constexpr u32 kBlack = 0xff000000;

std::vector<test::GifPicture> through_gif(const VideoShape& shape, const std::vector<Frame>& frames) {
    Bytes file;
    GifEncoder encoder(shape, [&](ByteView bytes) { file.insert(file.end(), bytes.begin(), bytes.end()); });
    for (const Frame& frame : frames) encoder.add(frame);
    encoder.finish();
    return test::decode_gif(file);
}

/// One pixel, whose colour is the frame's number.
std::vector<Frame> numbered_frames(u32 count) {
    std::vector<Frame> frames;
    frames.reserve(count);
    for (u32 i = 0; i < count; ++i) frames.push_back({kBlack | i});
    return frames;
}

int number_shown(const test::GifPicture& picture) { return picture.image.rgb[1] << 8 | picture.image.rgb[2]; }

TEST(Gif, FramesOfAnySizeComeBackExactly) {
    std::mt19937 random(1);
    for (const u32 colours : {1, 2, 3, 16, 128, 255}) {
        const int width = 1 + random() % 400, height = 1 + random() % 20;
        std::vector<Frame> frames;
        Frame frame(width * height, kBlack);
        for (u32 i = 0; i < 12; ++i) {
            const u32 changes = i % 2 == 0 ? 2000 : 1;
            for (u32 j = 0; j < changes; ++j)
                frame[random() % frame.size()] = kBlack | (i + 1) << 16 | random() % (i == 0 ? 1 : colours);
            frames.push_back(frame);
        }
        const auto pictures = through_gif({width, height, {10, 1}}, frames);
        ASSERT_EQ(pictures.size(), frames.size());
        for (std::size_t i = 0; i < frames.size(); ++i) {
            EXPECT_TRUE(pictures[i].image == from_argb(frames[i], width)) << colours << " " << i;
            EXPECT_EQ(pictures[i].delay, 10);
        }
    }
}

TEST(Gif, PlaysAtTheBoardsSpeedWithNoDelayThatBrowsersWouldStretch) {
    for (const u32 count : {1, 2, 3, 4, 5, 6, 7, 20'000}) {
        const auto pictures = through_gif({1, 1}, numbered_frames(count));
        EXPECT_EQ(number_shown(pictures.front()), 0);
        EXPECT_EQ(number_shown(pictures.back()), count - 1);
        EXPECT_NEAR(test::duration_of(pictures), count * 1.65, 1.36);
        for (const test::GifPicture& picture : pictures) {
            ASSERT_GE(picture.delay, 2);
            ASSERT_NEAR(picture.start, number_shown(picture) * 1.65, 1.01);
        }
    }
}

TEST(Gif, ASlowerRateKeepsEveryFrame) {
    const auto pictures = through_gif({1, 1, {30, 1}}, numbered_frames(300));
    EXPECT_EQ(pictures.size(), 300);
    EXPECT_EQ(test::duration_of(pictures), 1000);
}

TEST(Gif, StoresOnlyWhatChanged) {
    std::vector<Frame> frames(5, Frame(100 * 100, kBlack));
    frames[4][20 * 100 + 30] = frames[4][22 * 100 + 26] = 0xffffff00;
    const auto pictures = through_gif({100, 100, {10, 1}}, frames);
    ASSERT_EQ(pictures.size(), 2);
    EXPECT_EQ(pictures[0].delay, 40);
    EXPECT_EQ(pictures[1].stored_pixels, 5 * 3);
}

TEST(Gif, AStillPictureMayOutlastTheLongestDelay) {
    const auto pictures = through_gif({1, 1, {1, 1}}, std::vector<Frame>(2000, {0xff123456}));
    EXPECT_EQ(test::duration_of(pictures), 200'000);
    EXPECT_EQ(pictures.back().image.rgb, (Bytes{0x12, 0x34, 0x56}));
}

TEST(Gif, WithTooManyColoursFlatAreasStayExactAndStillOnesNeverFlicker) {
    // A row of flat colour, a row of ramps that stand still, and a row of ramps that move.
    constexpr int kWidth = 768;
    const auto ramps = [](int x) { return kBlack | (x % 256) << 8 * (x / 256 % 3); };
    std::vector<Frame> frames(6, Frame(3 * kWidth));
    for (int i = 0; i < 6; ++i) {
        for (int x = 0; x < kWidth; ++x) {
            frames[i][x] = kBlack | (101 + i);
            frames[i][kWidth + x] = ramps(x);
            frames[i][2 * kWidth + x] = ramps(x + 7 * i);
        }
    }
    const auto pictures = through_gif({kWidth, 3, {10, 1}}, frames);
    ASSERT_EQ(pictures.size(), 6);
    const auto row = [](const Image& image, int y) {
        return text_of(image.rgb).substr(3 * kWidth * y, 3 * kWidth);
    };
    for (int i = 0; i < 6; ++i) {
        const Image wanted = from_argb(frames[i], kWidth), &shown = pictures[i].image;
        EXPECT_TRUE(row(shown, 0) == row(wanted, 0));
        EXPECT_TRUE(row(shown, 1) == row(pictures[0].image, 1));
        for (std::size_t j = 0; j < wanted.rgb.size(); ++j) ASSERT_NEAR(shown.rgb[j], wanted.rgb[j], 4);
    }
}

TEST(Gif, HandsOverItsBytesAsItGoes) {
    int pieces = 0;
    GifEncoder encoder({1, 1, {10, 1}}, [&](ByteView /*bytes*/) { ++pieces; });
    for (const Frame& frame : numbered_frames(100)) encoder.add(frame);
    EXPECT_GE(pieces, 98);
}

}  // namespace
}  // namespace waka::media
