#include "ghosts/overlay/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace waka::ghosts {
namespace {

using board::Picture;

constexpr u32 kOpaque = 0xff000000;
constexpr float kDash = 2.5F, kDashPeriod = 5;
constexpr Ink kPlate{0x000000, 0.8F};

/// `part` is 0 to 256.
u32 mix(u32 under, u32 over, u32 part) {
    const auto channels = [&](u32 mask) {
        return ((under & mask) * (256 - part) + (over & mask) * part) >> 8 & mask;
    };
    return kOpaque | channels(0xff00ff) | channels(0x00ff00);
}

/// Whichever stands out more from the background.
u32 bolder(u32 a, u32 b, u32 background) {
    const auto contrast = [background](u32 colour) {
        int sum = 0;
        for (const int shift : {0, 8, 16})
            sum += std::abs(static_cast<u8>(colour >> shift) - static_cast<u8>(background >> shift));
        return sum;
    };
    return contrast(a) >= contrast(b) ? a : b;
}

/// The commonest palette index, going by a corner of each cell, where there is no dot.
std::size_t background_index(const Picture& picture) {
    std::array<int, std::tuple_size_v<board::Palette>> counts{};
    for (const auto& band : picture.cells) {
        for (const Picture::Cell& cell : band) ++counts[cell.front()];
    }
    return std::ranges::max_element(counts) - counts.begin();
}

/// Rounds down, and keeps far-off places within reach of an int.
int pixel_within(float place, int size) {
    return static_cast<int>(std::clamp(place, 0.0F, static_cast<float>(size)));
}

}  // namespace

float Point::length() const { return std::sqrt(x * x + y * y); }

Canvas::Canvas(const Picture& picture, int scale, std::span<u32> pixels, bool turned)
    : pixels_(pixels),
      scale_(scale),
      width_(Picture::kWidth * scale),
      height_(Picture::kHeight * scale),
      thinnest_((2 * scale + 2) / 3),
      turned_(turned) {
    std::array<u32, 16> colours{};
    std::ranges::transform(picture.palette, colours.begin(),
                           [](board::Rgb c) { return kOpaque | c.red << 16 | c.green << 8 | c.blue; });
    background_ = colours[background_index(picture)];
    for (int y = 0; y < Picture::kHeight; ++y) {
        u32* const row = &pixels[y * scale * width_];
        for (int x = 0; x < Picture::kWidth; ++x) {
            const u32 colour = colours[picture.index_at(x, y)];
            is_bare_[y][x] = colour == background_ || colour == kOpaque;
            std::fill_n(row + x * scale, scale, colour);
        }
        for (int copy = 1; copy < scale; ++copy) std::copy_n(row, width_, row + copy * width_);
    }
}

int Canvas::to_pixels(float length) const { return static_cast<int>(std::lround(length * scale_)); }

void Canvas::plot(int x, int y, Ink ink, float coverage) {
    if (y < kScoresHeight * scale_) return;
    if (turned_) {
        x = width_ - 1 - x;
        y = height_ - 1 - y;
    }
    const auto part = static_cast<u32>(std::clamp(ink.strength * coverage, 0.0F, 1.0F) * 256);
    u32& pixel = pixels_[y * width_ + x];
    if (!ink.behind) {
        pixel = mix(pixel, ink.rgb, part);
    } else if (is_bare_[y / scale_][x / scale_]) {
        pixel = bolder(pixel, mix(background_, ink.rgb, part), background_);
    }
}

void Canvas::fill_pixels(int left, int top, int right, int bottom, Ink ink) {
    for (int y = std::max(top, 0); y < std::min(bottom, height_); ++y) {
        for (int x = std::max(left, 0); x < std::min(right, width_); ++x) plot(x, y, ink, 1);
    }
}

void Canvas::fill(Point corner, Point size, Ink ink) {
    const Point end = corner + size;
    fill_pixels(to_pixels(corner.x), to_pixels(corner.y), to_pixels(end.x), to_pixels(end.y), ink);
}

void Canvas::frame(Point corner, Point size, float width, Ink ink) {
    fill(corner, {size.x, width}, ink);
    fill(corner + Point{0, size.y - width}, {size.x, width}, ink);
    fill(corner + Point{0, width}, {width, size.y - 2 * width}, ink);
    fill(corner + Point{size.x - width, width}, {width, size.y - 2 * width}, ink);
}

void Canvas::line(Point from, Point to, float width, Ink ink) {
    const auto scale = static_cast<float>(scale_);
    const Point run = (to - from) * scale;
    // An upright or level line is moved onto whole pixels, or a thin one would blur across two.
    const auto snap = [half = width * scale / 2](float place) {
        return std::floor(place - half + 0.25F) + half;
    };
    const Point start{run.x == 0 ? snap(from.x * scale) : from.x * scale,
                      run.y == 0 ? snap(from.y * scale) : from.y * scale};
    const float reach = width * scale / 2 + 0.5F;  // coverage falls from 1 to 0 over the last pixel
    const float inverse_square = 1 / std::max(run.x * run.x + run.y * run.y, 1e-6F);
    const bool flat = std::abs(run.y) < 1;

    const int bottom = pixel_within(start.y + std::max(run.y, 0.0F) + reach + 0.5F, height_);
    for (int y = pixel_within(start.y + std::min(run.y, 0.0F) - reach + 0.5F, height_); y < bottom; ++y) {
        // Only the stretch of the line within reach of this row is visited, so long diagonals stay cheap.
        const float down = static_cast<float>(y) + 0.5F - start.y;
        const float one_end = flat ? 0 : run.x * std::clamp((down - reach) / run.y, 0.0F, 1.0F);
        const float other_end = flat ? run.x : run.x * std::clamp((down + reach) / run.y, 0.0F, 1.0F);
        const int right = pixel_within(start.x + std::max(one_end, other_end) + reach + 0.5F, width_);
        for (int x = pixel_within(start.x + std::min(one_end, other_end) - reach + 0.5F, width_); x < right;
             ++x) {
            const Point offset{static_cast<float>(x) + 0.5F - start.x, down};
            const float along =
                std::clamp((offset.x * run.x + offset.y * run.y) * inverse_square, 0.0F, 1.0F);
            const float coverage = reach - (offset - run * along).length();
            if (coverage > 0) plot(x, y, ink, std::min(coverage, 1.0F));
        }
    }
}

void Canvas::dashed_line(Point from, Point to, float width, Ink ink) {
    const float length = (to - from).length();
    const int dashes = static_cast<int>(std::ceil(length / kDashPeriod));
    for (int dash = 0; dash < dashes; ++dash) {
        const float start = static_cast<float>(dash) * kDashPeriod;
        const Point heading = (to - from) * (1 / length);
        line(from + heading * start, from + heading * std::min(start + kDash, length), width, ink);
    }
}

void Canvas::ring(Point centre, float radius, float width, Ink ink, int dashes, float spin) {
    const int sides = dashes > 0 ? 2 * dashes : 12 + static_cast<int>(radius);
    const auto corner = [&](int side) {
        const float angle = spin + 2 * std::numbers::pi_v<float> * static_cast<float>(side) / sides;
        return centre + Point{std::cos(angle), std::sin(angle)} * radius;
    };
    const int stride = dashes > 0 ? 2 : 1;
    for (int side = 0; side < sides; side += stride) line(corner(side), corner(side + 1), width, ink);
}

void Canvas::chevron(Point tip, Point heading, float size, float width, Ink ink) {
    const Point base = tip - heading * size;
    const Point across = Point{-heading.y, heading.x} * size;
    line(base + across, tip, width, ink);
    line(base - across, tip, width, ink);
}

Point Canvas::label_size(std::string_view text, Font font) {
    int dots = 1;
    for (const char letter : text) dots += glyph_of(letter, font).width() + 1;
    return {static_cast<float>(dots), static_cast<float>(height_of(font) + 2)};
}

void Canvas::label(Point centre, std::string_view text, Ink ink, Font font) {
    const Point size = label_size(text, font);
    const Point corner{
        std::max(0.0F, std::min(std::floor(centre.x - size.x / 2), Picture::kWidth - size.x)),
        std::clamp<float>(std::floor(centre.y - size.y / 2), kScoresHeight, Picture::kHeight - size.y)};
    fill(corner, size, kPlate.faded(ink.strength));
    write(corner + Point{1, 1}, text, ink, font);
}

Point Canvas::write(Point corner, std::string_view text, Ink ink, Font font) {
    for (const char letter : text) {
        const Glyph glyph = glyph_of(letter, font);
        for (int row = 0; row < height_of(font); ++row) {
            for (int column = 0; column < glyph.width(); ++column) {
                if (glyph.has_dot(column, row))
                    fill(corner + Point{static_cast<float>(column), static_cast<float>(row)}, {1, 1}, ink);
            }
        }
        corner.x += static_cast<float>(glyph.width() + 1);
    }
    return corner + Point{3, 0};
}

}  // namespace waka::ghosts
