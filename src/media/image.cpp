#include "media/image.hpp"

#include <cstring>

namespace waka::media {

Image to_image(const board::Picture& picture, int scale) {
    constexpr int kWidth = board::Picture::kWidth, kHeight = board::Picture::kHeight;
    Image plain{kWidth, kHeight, Bytes(kWidth * kHeight * 3)};
    if (picture.turn == 0) {
        picture.to_rgb(std::span<u8, kWidth * kHeight * 3>(plain.rgb));
    } else {
        std::vector<u32> words(kWidth * kHeight);
        picture.to_argb(std::span<u32, kWidth * kHeight>(words));
        plain = from_argb(words, kWidth, picture.turn);
    }
    if (scale == 1) return plain;

    Image scaled{plain.width * scale, plain.height * scale, Bytes(plain.rgb.size() * scale * scale)};
    const std::size_t stride = scaled.width * 3;
    u8* out = scaled.rgb.data();
    for (const u8* in = plain.rgb.data(); in != plain.rgb.data() + plain.rgb.size();) {
        for (int x = 0; x < plain.width; ++x, in += 3) {
            for (int copy = 0; copy < scale; ++copy, out += 3) std::memcpy(out, in, 3);
        }
        for (int copy = 1; copy < scale; ++copy, out += stride) std::memcpy(out, out - stride, stride);
    }
    return scaled;
}

std::vector<u32> turned(std::span<const u32> pixels, int width, int turn) {
    const int height = static_cast<int>(pixels.size()) / width;
    std::vector<u32> result(pixels.size());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int at = is_sideways(turn) ? x * height + height - 1 - y : y * width + x;
            result[turn >= 180 ? result.size() - 1 - at : at] = pixels[y * width + x];
        }
    }
    return result;
}

Image from_argb(std::span<const u32> pixels, int width, int turn) {
    const int height = static_cast<int>(pixels.size()) / width;
    std::vector<u32> storage;
    if (turn != 0) pixels = storage = turned(pixels, width, turn);
    Image image{is_sideways(turn) ? height : width, is_sideways(turn) ? width : height,
                Bytes(3 * pixels.size())};
    u8* out = image.rgb.data();
    for (const u32 pixel : pixels) {
        for (const int shift : {16, 8, 0}) *out++ = static_cast<u8>(pixel >> shift);
    }
    return image;
}

}  // namespace waka::media
