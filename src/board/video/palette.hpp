#pragma once

#include <array>

#include "board/rom_image.hpp"

namespace waka::board {

struct Rgb {
    u8 red = 0, green = 0, blue = 0;
    bool operator==(const Rgb&) const = default;
};

/// The light that a byte of the palette PROM makes.
Rgb colour_of(u8 byte);

using Palette = std::array<Rgb, 16>;

/// The lookup PROM (4A) turns a 5-bit colour and a 2-bit pen into an index, and the palette PROM (7F) turns
/// that into light. Only half of each can be reached [MAME].
class ColourProms {
public:
    static constexpr int kColours = 32;

    explicit ColourProms(const RomImage& image);

    /// The palette index of each pen in a colour. A sprite is transparent where it is 0 [MAME].
    [[nodiscard]] const std::array<u8, 4>& indices(u8 colour) const { return lookup_[colour % kColours]; }

    [[nodiscard]] const Palette& palette() const { return palette_; }

private:
    std::array<std::array<u8, 4>, kColours> lookup_{};
    Palette palette_;
};

}  // namespace waka::board
