#include "cabinet/monitor.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waka::cabinet {
namespace {

/// Red, green and blue in 21 bits each, so that one addition serves all three.
using Light = u64;
constexpr int kLightBits = 21;

/// By 1, 2, 1, between cells that are `stride` apart within runs of `run`.
std::vector<Light> spread(const std::vector<Light>& cells, int stride, int run) {
    std::vector<Light> spread_out(cells.size());
    for (int i = 0; i < std::ssize(cells); ++i) {
        const int place = i % run;
        spread_out[i] = 2 * cells[i] + (place >= stride ? cells[i - stride] : 0) +
                        (place + stride < run ? cells[i + stride] : 0);
    }
    return spread_out;
}

}  // namespace

std::vector<u32> scanline_shades(int pitch, int strength) {
    // The monitor lay on its side, so its lines are columns. A smooth profile beats less against the
    // window's pixels than a hard one would.
    std::vector<u32> shades(board::Picture::kWidth * pitch);
    for (int x = 0; x < std::ssize(shades); ++x) {
        const double gap = (1 + std::cos(2 * std::numbers::pi * x / pitch)) / 2;
        shades[x] = 0xff000000 | 0x010101 * static_cast<u32>(255 * (1 - gap * strength / 100));
    }
    return shades;
}

std::vector<u32> glow_of(const board::Picture& picture, int strength) {
    std::array<Light, std::tuple_size_v<board::Palette>> lights{};
    std::ranges::transform(picture.palette, lights.begin(), [](board::Rgb colour) {
        return (Light{colour.red} << kLightBits | colour.green) << kLightBits | colour.blue;
    });
    std::vector<Light> cells(kGlowWidth * kGlowHeight);
    for (int x = 0; x < board::Picture::kWidth; ++x) {
        for (int y = 0; y < board::Picture::kHeight; ++y)
            cells[y / kGlowShrink * kGlowWidth + x / kGlowShrink] += lights[picture.index_at(x, y)];
    }
    cells = spread(spread(cells, 1, kGlowWidth), kGlowWidth, kGlowWidth * kGlowHeight);

    constexpr u32 kWeights = kGlowShrink * kGlowShrink * 4 * 4;
    std::vector<u32> pixels(cells.size());
    std::ranges::transform(cells, pixels.begin(), [strength](Light light) {
        const auto part = [&](int index) {
            return static_cast<u32>(light >> index * kLightBits & ((1 << kLightBits) - 1)) * strength /
                   (100 * kWeights);
        };
        return 0xff000000 | part(2) << 16 | part(1) << 8 | part(0);
    });
    return pixels;
}

}  // namespace waka::cabinet
