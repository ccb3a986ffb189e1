#include "media/video/gif_palette.hpp"

#include <algorithm>

namespace waka::media {
namespace {

u32 squared_distance(u32 a, u32 b) {
    int sum = 0;
    for (const int shift : {0, 8, 16}) {
        const int step = static_cast<u8>(a >> shift) - static_cast<u8>(b >> shift);
        sum += step * step;
    }
    return sum;
}

struct WantedColour {
    u32 colour, pixels;
    u32 distance = UINT32_MAX;  // squared, to the nearest in the palette so far
    u8 nearest = 0;

    [[nodiscard]] u64 error() const { return u64{pixels} * distance; }
};

}  // namespace

GifPalette choose_palette(const ColourCounts& counts, std::size_t most) {
    std::vector<WantedColour> wanted;
    wanted.reserve(counts.size());
    for (const auto& [colour, pixels] : counts) wanted.push_back({colour, pixels});
    std::ranges::sort(wanted, {}, &WantedColour::colour);  // so that every system makes the same file

    GifPalette palette;
    while (palette.colours.size() < std::min(most, wanted.size())) {
        const u32 chosen = std::ranges::max_element(wanted, {}, &WantedColour::error)->colour;
        for (WantedColour& each : wanted) {
            if (const u32 distance = squared_distance(each.colour, chosen); distance < each.distance) {
                each.distance = distance;
                each.nearest = static_cast<u8>(palette.colours.size());
            }
        }
        palette.colours.push_back(chosen);
    }
    for (const WantedColour& each : wanted) palette.index_of[each.colour] = each.nearest;
    return palette;
}

}  // namespace waka::media
