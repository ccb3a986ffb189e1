#include "reference_board/model/beam.hpp"

#include <utility>

namespace waka::reference {
namespace {

int pen_in(u8 byte, int i) { return (byte >> (7 - i % 4) & 1) * 2 + (byte >> (3 - i % 4) & 1); }

int tile_pen(const Chips& chips, int code, int i, int j) {
    return pen_in(chips.graphics[16 * code + j + (i < 4 ? 8 : 0)], i);
}

int sprite_pen(const Chips& chips, int code, int i, int j) {
    constexpr std::array kStrips{8, 16, 24, 0};
    return pen_in(chips.graphics[4096 + 64 * code + kStrips[i / 4] + j % 8 + 32 * (j / 8)], i);
}

u8 palette_index(const Chips& chips, u8 colour, int pen) { return chips.lookup[colour % 32 * 4 + pen] % 16; }

void put_rgb(u8 entry, u8* pixel) {
    static constexpr std::array<u8, 8> kThreeResistors{0, 33, 71, 104, 151, 184, 222, 255};
    static constexpr std::array<u8, 4> kTwoResistors{0, 81, 174, 255};
    pixel[0] = kThreeResistors[entry & 7];
    pixel[1] = kThreeResistors[entry >> 3 & 7];
    pixel[2] = kTwoResistors[entry >> 6];
}

int tile_offset(int column, int y, bool flip) {
    const int c = flip ? 35 - column : column;
    const int r = flip ? 27 - y / 8 : y / 8;
    if (c < 2) return 0x3c2 + 32 * c + r;
    if (c < 34) return 0x040 + 32 * r + (c - 2);
    return 0x002 + 32 * (c - 34) + r;
}

}  // namespace

void Beam::tick(u64 t, const MemoryMap& memory) {
    if (t % 2 == 0) return;  // the CPU has the bus
    const int in_frame = static_cast<int>(t % kFrameTStates);
    const int y = in_frame / kLineTStates - kBlankLines;

    // A row's work starts 16 T before its line does. Sprites 1 and 2 therefore see the last line's `y`,
    // which is what puts them a pixel further on.
    const int row = (in_frame + 16) / kLineTStates - kBlankLines;
    const int step = (in_frame + 16) % kLineTStates;
    if (row < 0 || row >= kRasterHeight) return;

    const bool first_of_pair = step % 4 == 1;
    if (step < 48) {
        const int sprite = 1 + step / 8;
        if (first_of_pair) {
            fetch_sprite_shape(sprite, y, memory);
        } else {
            draw_sprite_half(sprite, step % 8 / 4, memory);
        }
    } else {
        const int column = (step - 48) / 4;
        if (first_of_pair) {
            tile_code_ = memory.tile_codes[tile_offset(column, y, memory.flip())];
        } else {
            show_tile(column, y, memory);
        }
    }
}

void Beam::fetch_sprite_shape(int sprite, int y, const MemoryMap& memory) {
    sprite_attributes_ = memory.work_ram[0x3f0 + 2 * sprite];
    sprite_row_ = y + 31 - memory.sprite_xy[2 * sprite];
}

void Beam::draw_sprite_half(int sprite, int half, const MemoryMap& memory) {
    if (half == 0) sprite_q_ = memory.sprite_xy[2 * sprite + 1];
    const u8 colour = memory.work_ram[0x3f1 + 2 * sprite];
    if (sprite_row_ < 0 || sprite_row_ > 15) return;

    const bool mirror_x = (sprite_attributes_ & 1) != 0, mirror_y = (sprite_attributes_ & 2) != 0;
    const int j = mirror_y ? 15 - sprite_row_ : sprite_row_;
    for (int i = 8 * half; i < 8 * half + 8; ++i) {
        const int pen = sprite_pen(memory.chips, sprite_attributes_ >> 2, mirror_x ? 15 - i : i, j);
        u8& pixel = line_buffer_[(i - sprite_q_) & 0xff];
        if (pixel == 0) pixel = palette_index(memory.chips, colour, pen);
    }
}

void Beam::show_tile(int column, int y, const MemoryMap& memory) {
    const bool flip = memory.flip();
    const u8 colour = memory.tile_colours[tile_offset(column, y, flip)];
    for (int i = 0; i < 8; ++i) {
        const int x = 8 * column + i;
        const int pen = tile_pen(memory.chips, tile_code_, flip ? 7 - i : i, flip ? 7 - y % 8 : y % 8);
        const u8 sprite = 16 <= x && x < 272 ? std::exchange(line_buffer_[x - 16], 0) : 0;
        const u8 index = sprite != 0 ? sprite : palette_index(memory.chips, colour, pen);
        // The monitor lies on its side.
        put_rgb(memory.chips.palette[index], &picture_[3 * (x * kRasterHeight + kRasterHeight - 1 - y)]);
    }
}

}  // namespace waka::reference
