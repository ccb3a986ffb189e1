#include "media/image.hpp"

#include <cstring>

namespace waka::media {

Image to_image(const board::Picture& picture, int scale) {
    constexpr int kWidth = board::Picture::kWidth, kHeight = board::Picture::kHeight;
    Image plain{kWidth, kHeight, Bytes(kWidth * kHeight * 3)};
    picture.to_rgb(std::span<u8, kWidth * kHeight * 3>(plain.rgb));
    if (scale == 1) return plain;

    Image scaled{kWidth * scale, kHeight * scale, Bytes(plain.rgb.size() * scale * scale)};
    const std::size_t stride = scaled.width * 3;
    u8* out = scaled.rgb.data();
    for (const u8* in = plain.rgb.data(); in != plain.rgb.data() + plain.rgb.size();) {
        for (int x = 0; x < kWidth; ++x, in += 3) {
            for (int copy = 0; copy < scale; ++copy, out += 3) std::memcpy(out, in, 3);
        }
        for (int copy = 1; copy < scale; ++copy, out += stride) std::memcpy(out, out - stride, stride);
    }
    return scaled;
}

Image from_argb(std::span<const u32> pixels, int width) {
    Image image{width, static_cast<int>(pixels.size()) / width, Bytes(3 * pixels.size())};
    u8* out = image.rgb.data();
    for (const u32 pixel : pixels) {
        for (const int shift : {16, 8, 0}) *out++ = static_cast<u8>(pixel >> shift);
    }
    return image;
}

}  // namespace waka::media
