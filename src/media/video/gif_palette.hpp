#pragma once

#include <unordered_map>

#include "base/types.hpp"

namespace waka::media {

/// How many pixels have each 0xffRRGGBB colour.
using ColourCounts = std::unordered_map<u32, u32>;

struct GifPalette {
    std::vector<u32> colours;
    std::unordered_map<u32, u8> index_of;  // for every colour that was counted: itself, or the nearest
};

/// All the colours if there are at most `most`, which is up to 256. Otherwise those whose lack would show
/// the most. None is an average, so flat areas keep their exact colour from one frame to the next.
GifPalette choose_palette(const ColourCounts& counts, std::size_t most);

}  // namespace waka::media
