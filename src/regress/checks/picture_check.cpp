#include <fmt/format.h>

#include <algorithm>

#include "media/png.hpp"
#include "regress/checks/golden_check.hpp"
#include "regress/checks/kinds.hpp"

namespace waka::regress {
namespace {

using media::Image;
using Pixel = std::array<u8, 3>;

Pixel pixel_at(const Image& image, int x, int y) {
    if (x >= image.width || y >= image.height) return {};
    const u8* rgb = &image.rgb[3 * (y * image.width + x)];
    return {rgb[0], rgb[1], rgb[2]};
}

/// Magenta where they differ, on a dim grey copy of the rest.
Pixel difference_of(const Pixel& expected, const Pixel& actual) {
    const auto grey = static_cast<u8>((actual[0] + actual[1] + actual[2]) / 9);
    return expected == actual ? Pixel{grey, grey, grey} : Pixel{0xff, 0x00, 0xff};
}

Image side_by_side(const Image& expected, const Image& actual) {
    constexpr int kGap = 8;
    constexpr u8 kGapGrey = 0x80;
    const int stride = actual.width + kGap;
    Image sheet{3 * stride - kGap, actual.height};
    sheet.rgb.assign(3 * sheet.width * sheet.height, kGapGrey);
    for (int y = 0; y < actual.height; ++y) {
        for (int x = 0; x < actual.width; ++x) {
            const Pixel old = pixel_at(expected, x, y), now = pixel_at(actual, x, y);
            const std::array panels{old, now, difference_of(old, now)};
            for (int panel = 0; panel < 3; ++panel) {
                std::ranges::copy(panels[panel], &sheet.rgb[3 * (y * sheet.width + panel * stride + x)]);
            }
        }
    }
    return sheet;
}

std::string describe_difference(const Image& expected, const Image& actual) {
    if (expected.width != actual.width || expected.height != actual.height) {
        return fmt::format("it is {}x{}, but the screen is {}x{}", expected.width, expected.height,
                           actual.width, actual.height);
    }
    int count = 0, left = actual.width, right = 0, top = actual.height, bottom = 0;
    for (int y = 0; y < actual.height; ++y) {
        for (int x = 0; x < actual.width; ++x) {
            if (pixel_at(expected, x, y) == pixel_at(actual, x, y)) continue;
            ++count;
            left = std::min(left, x);
            right = std::max(right, x);
            top = std::min(top, y);
            bottom = y;
        }
    }
    if (count == 1) return fmt::format("1 pixel differs, at x {}, y {}", left, top);
    return fmt::format("{} pixels differ, within x {} to {} and y {} to {}", count, left, right, top, bottom);
}

class PictureCheck : public GoldenCheck {
public:
    using GoldenCheck::GoldenCheck;

    [[nodiscard]] Needs needs() const override { return {.picture = true}; }

private:
    Bytes render(FrameEnd& frame) override {
        return media::encode_png(media::to_image(frame.machine.picture()));
    }

    std::optional<Failure> compare(FrameEnd& frame) override {
        const Image expected = media::read_png(golden());
        const Image actual = media::to_image(frame.machine.picture());
        if (expected != actual) {
            return Failure{"the picture differs from " + golden().string(),
                           {describe_difference(expected, actual)},
                           media::encode_png(side_by_side(expected, actual))};
        }
        if (assignment().settings.keep_pictures) {
            assignment().result.pictures.push_back(
                {fmt::format("{}, frame {}", assignment().expectation.value, frame.number()), render(frame)});
        }
        return std::nullopt;
    }
};

}  // namespace

std::unique_ptr<Check> make_picture_check(const Assignment& assignment) {
    return std::make_unique<PictureCheck>(assignment);
}

}  // namespace waka::regress
