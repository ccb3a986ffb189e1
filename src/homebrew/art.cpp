#include "homebrew/art.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/error.hpp"
#include "board/video/palette.hpp"
#include "debug/editing/writes.hpp"
#include "media/png.hpp"

namespace waka::homebrew {
namespace {

using board::Rgb;
using Pens = std::array<Rgb, 4>;

constexpr int kInks = std::tuple_size_v<board::Palette>;
constexpr int kWaveSteps = 32, kWaveLevels = 16, kWaves = 8;

struct Sheet {
    explicit Sheet(const Path& path) : name(path.string()), image(media::read_png(path)) {}

    [[nodiscard]] Rgb at(int x, int y) const {
        const u8* pixel = &image.rgb[3 * (static_cast<std::size_t>(y) * image.width + x)];
        return {pixel[0], pixel[1], pixel[2]};
    }

    void expect(bool has_right_size, std::string_view remedy) const {
        if (!has_right_size)
            throw UserError(name, fmt::format("is {} by {} pixels", image.width, image.height), remedy);
    }

    std::string name;
    media::Image image;
};

u8 nearest_ink(Rgb wanted) {
    const auto distance = [&](int byte) {
        const Rgb made = board::colour_of(static_cast<u8>(byte));
        return std::abs(made.red - wanted.red) + std::abs(made.green - wanted.green) +
               std::abs(made.blue - wanted.blue);
    };
    int best = 0;
    for (int byte = 1; byte <= 0xff; ++byte) best = distance(byte) < distance(best) ? byte : best;
    return static_cast<u8>(best);
}

/// Each row is a colour: the inks of its four pens.
std::vector<Pens> read_palette(const Sheet& sheet, board::RomImage& image) {
    sheet.expect(sheet.image.width == 4 && sheet.image.height <= board::ColourProms::kColours,
                 "Make it 4 wide, a pixel for each pen, and at most 32 high, a row for each colour.");
    image.palette = {};
    image.lookup = {};
    std::vector<Pens> colours(sheet.image.height);
    std::vector<u8> inks;
    for (int at = 0; at < 4 * sheet.image.height; ++at) {
        const u8 ink = nearest_ink(colours[at / 4][at % 4] = sheet.at(at % 4, at / 4));
        const auto index = std::ranges::find(inks, ink) - inks.begin();
        if (index == kInks)
            throw UserError(sheet.name, fmt::format("pixel {},{} would be a 17th ink", at % 4, at / 4),
                            "The board has 16. Use one of the earlier ones.");
        if (index == std::ssize(inks)) inks.push_back(ink);
        image.palette[index] = ink;
        image.lookup[at] = static_cast<u8>(index);
    }
    return colours;
}

/// A picture's pens are those of the first colour that has all its inks.
void read_pictures(const Sheet& sheet, const debug::ArtKind& kind, const std::vector<Pens>& colours,
                   board::RomImage& image) {
    const int size = kind.size, across = sheet.image.width / size,
              count = across * (sheet.image.height / size);
    sheet.expect(sheet.image.width % size == 0 && sheet.image.height % size == 0 && count <= kind.count,
                 fmt::format("Make it a grid of at most {} squares of {} pixels.", kind.count, size));
    for (int number = 0; number < count; ++number) {
        const int left = number % across * size, top = number / across * size;
        const auto pixel = [&](int i) { return sheet.at(left + i % size, top + i / size); };
        std::vector<Pens> fitting = colours;
        for (int i = 0; i < size * size; ++i) {
            std::erase_if(fitting, [&](const Pens& pens) { return std::ranges::count(pens, pixel(i)) == 0; });
            if (!fitting.empty()) continue;
            throw UserError(sheet.name,
                            fmt::format("pixel {},{} is #{:02x}{:02x}{:02x}, and no row of palette.png has "
                                        "that with the other inks of {} {}",
                                        left + i % size, top + i / size, pixel(i).red, pixel(i).green,
                                        pixel(i).blue, kind.name, number),
                            "Draw each picture in the four inks of one row.");
        }
        for (int i = 0; i < size * size; ++i)
            kind.draw(image.graphics, number, i % size, i / size,
                      static_cast<u8>(std::ranges::find(fitting[0], pixel(i)) - fitting[0].begin()));
    }
}

/// Each wave is a graph, in which a column's highest pixel that is not black gives its level.
void read_waves(const Sheet& sheet, board::RomImage& image) {
    const int count = sheet.image.height / kWaveLevels;
    sheet.expect(sheet.image.width == kWaveSteps && sheet.image.height % kWaveLevels == 0 && count <= kWaves,
                 "Make it 32 wide, and 16 high for each of at most 8 waves.");
    image.waves = {};
    for (int at = 0; at < count * kWaveSteps; ++at) {
        for (int level = 0; level < kWaveLevels; ++level) {
            if (sheet.at(at % kWaveSteps, (at / kWaveSteps + 1) * kWaveLevels - 1 - level) != Rgb())
                image.waves[at] = static_cast<u8>(level);
        }
    }
}

}  // namespace

void read_art(const Path& folder, board::RomImage& image) {
    const std::vector<Pens> colours = read_palette(Sheet(folder / "palette.png"), image);
    std::ranges::fill(image.graphics, 0);
    read_pictures(Sheet(folder / "tiles.png"), debug::kTileArt, colours, image);
    read_pictures(Sheet(folder / "sprites.png"), debug::kSpriteArt, colours, image);
    read_waves(Sheet(folder / "waves.png"), image);
}

}  // namespace waka::homebrew
