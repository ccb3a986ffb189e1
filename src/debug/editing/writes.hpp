#pragma once

#include <string_view>
#include <vector>

#include "expr/c/object.hpp"
#include "replay/timeline.hpp"

namespace waka::debug {

/// The changes that make the CPU read `bytes` from `address` on, in RAM or ROM.
/// Throws a UserError that blames `place` if any of them has nowhere to go.
std::vector<replay::Change> memory_writes(const replay::Timeline& timeline, u16 address, ByteView bytes,
                                          std::string_view place);

/// Those that give a variable of C's that value. Throws likewise.
std::vector<replay::Change> variable_writes(const replay::Timeline& timeline, const expr::c::Object& variable,
                                            i64 value, std::string_view place);

/// The tiles, or the sprites' pictures. Pixels count from the top left, as they stand on the upright screen.
struct ArtKind {
    std::string_view name;
    int count, size;
    int (*byte_of)(int number, int line, int pixel);

    [[nodiscard]] u8 pen(const board::Graphics& graphics, int number, int x, int y) const;
    /// Returns the offset of the byte that it changed.
    u16 draw(Bytes& chips, int number, int x, int y, u8 pen) const;
    [[nodiscard]] replay::Change paint(const replay::Timeline& timeline, int number, int x, int y,
                                       u8 pen) const;
};

constexpr ArtKind kTileArt{"tile", board::TileRom::kTiles, 8, board::tile_byte};
constexpr ArtKind kSpriteArt{"sprite", board::SpriteRom::kPictures, board::Sprite::kSize, board::sprite_byte};

/// The colour whose pens differ most, in which to show art that has none of its own.
int clearest_colour(const board::Graphics& graphics);

}  // namespace waka::debug
