; The board's hardware.

TILE_RAM         = 0x4000       ; a tile of rows 2 to 33 is at 0x40 + 32 * (27 - column) + row - 2
COLOUR_RAM       = 0x4400

; The board shows sprites 1 to 6. Each has two bytes in each of these.
SPRITE_LOOKS     = 0x4ff0       ; 4 * picture + mirror bits, and colour
SPRITE_PLACES    = 0x5060       ; 239 - x, and 272 - y; write only
MIRROR_LEFT_RIGHT = 2

IN0              = 0x5000       ; read: a bit is 0 while its switch is closed
UP               = 0x01
LEFT             = 0x02
RIGHT            = 0x04
DOWN             = 0x08

INTERRUPT_ENABLE = 0x5000       ; write
WATCHDOG         = 0x50c0       ; write

; The first of three voices. Each register is write only, and takes 4 bits.
SOUND_ENABLE     = 0x5001
VOICE_WAVE       = 0x5045
VOICE_FREQUENCY  = 0x5050       ; five of them, the lowest first; 11 make 1 Hz
VOICE_VOLUME     = 0x5055
