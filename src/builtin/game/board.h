// The board's memory map. SDCC's __at puts a variable at an address without reserving anything there.
#pragma once

#include "types.h"

u8 __at(0x4000) tile_ram[0x400];       // tile codes
u8 __at(0x4400) colour_ram[0x400];     // also marks no-turn zones (1a) and the tunnel (1b)
u8 __at(0x4ff0) sprite_attributes[16]; // write: picture, mirror bits and colour of 8 sprites

volatile u8 __at(0x5000) in0;          // read: joystick, rack test, coins
volatile u8 __at(0x5040) in1;          // read: second joystick, service, starts, cabinet
volatile u8 __at(0x5080) dip_switches; // read

volatile u8 __at(0x5000) interrupt_enable;     // write
volatile u8 __at(0x5001) sound_enable;         // write
volatile u8 __at(0x5003) flip_screen;          // write
volatile u8 __at(0x5006) coins_accepted;       // write
volatile u8 __at(0x5007) coin_counter;         // write
volatile u8 __at(0x5040) sound_registers[32];  // write: a nibble each
volatile u8 __at(0x5060) sprite_positions[16]; // write: 8 pairs
volatile u8 __at(0x50c0) watchdog;             // write

/// The colour of the tile at `cell`, a pointer into tile_ram.
#define COLOUR_OF(cell) (*(u8 *)((u16)(cell) + sizeof tile_ram))

// An input's bit is 0 while its switch is closed.
#define IN_STICK 0x0f
#define IN0_RACK_TEST 0x10
#define IN0_COIN_1 0x20
#define IN0_COIN_2 0x40
#define IN0_CREDIT 0x80
#define IN1_SERVICE 0x10
#define IN1_START_1 0x20
#define IN1_START_2 0x40
#define IN1_COCKTAIL 0x80
#define IS_CLOSED(port, bit) (((port) & (bit)) == 0)

enum { FREE_PLAY, ONE_COIN_ONE_CREDIT, ONE_COIN_TWO_CREDITS, TWO_COINS_ONE_CREDIT };
#define DIP_COINAGE (dip_switches & 3)
#define DIP_LIVES (dip_switches >> 2 & 3)
#define DIP_BONUS (dip_switches >> 4 & 3)
#define DIP_HARD IS_CLOSED(dip_switches, 0x40)
#define DIP_OTHER_NAMES IS_CLOSED(dip_switches, 0x80)

// The low bits of a sprite's first attribute, below its picture.
#define MIRROR_UP_DOWN 1
#define MIRROR_LEFT_RIGHT 2
