// The board's hardware. SDCC's __at names an address without reserving anything there.
#pragma once

#include <stdint.h>

uint8_t __at(0x4000) tile_ram[0x400];
uint8_t __at(0x4400) colour_ram[0x400];

// The screen is 28 tiles by 36. This is the index of a tile in rows 2 to 33.
#define CELL(column, row) (0x40 + 32 * (27 - (column)) + (row) - 2)

// The board shows sprites 1 to 6, of 16 by 16 pixels.
struct sprite_look {
    uint8_t mirror_up_down : 1, mirror_left_right : 1, picture : 6;
    uint8_t colour;
};
struct sprite_place {
    uint8_t from_right, from_bottom;
};
struct sprite_look __at(0x4ff0) sprite_looks[8];
volatile struct sprite_place __at(0x5060) sprite_places[8]; // write only

// For a sprite whose top left is at x, y. Sprites 1 and 2 land one pixel further left.
#define FROM_RIGHT(x) (239 - (x))
#define FROM_BOTTOM(y) (272 - (y))

// A bit is 0 while its switch is closed.
volatile uint8_t __at(0x5000) in0;
enum { UP = 0x01, LEFT = 0x02, RIGHT = 0x04, DOWN = 0x08, COIN = 0x20 };

// The first of three voices. Each register is write only, and takes 4 bits.
volatile uint8_t __at(0x5001) sound_enable;
volatile uint8_t __at(0x5045) voice_wave;
volatile uint8_t __at(0x5050) voice_frequency[5]; // the lowest first; 11 make 1 Hz
volatile uint8_t __at(0x5055) voice_volume;

// Sleeps until the beam leaves the screen, which it does 60.6 times a second.
void wait_for_frame(void);
