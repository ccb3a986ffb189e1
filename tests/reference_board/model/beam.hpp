#pragma once

#include "reference_board/model/memory_map.hpp"

namespace waka::reference {

constexpr int kLineTStates = 192;
constexpr int kBlankLines = 40;
constexpr int kRasterWidth = 288, kRasterHeight = 224;
constexpr int kFrameTStates = kLineTStates * (kBlankLines + kRasterHeight);

/// The video circuit: fetches sprites and tiles as the beam passes. Coordinates are the raster's.
class Beam {
public:
    void tick(u64 t, const MemoryMap& memory);

    /// The upright 224x288 picture as RGB bytes, top row first.
    [[nodiscard]] const Bytes& picture() const { return picture_; }

private:
    void fetch_sprite_shape(int sprite, int y, const MemoryMap& memory);
    void draw_sprite_half(int sprite, int half, const MemoryMap& memory);
    void show_tile(int column, int y, const MemoryMap& memory);

    u8 sprite_attributes_ = 0;
    int sprite_row_ = 0;  // outside 0-15 if the sprite misses this line
    u8 sprite_q_ = 0;
    std::array<u8, 256> line_buffer_{};  // palette indexes for x 16-271; 0 is empty
    u8 tile_code_ = 0;
    Bytes picture_ = Bytes(kRasterWidth * kRasterHeight * 3);
};

}  // namespace waka::reference
