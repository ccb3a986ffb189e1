; Power-on and the interrupt. The game itself is in main.c.

        .module start

INTERRUPT_ENABLE = 0x5000
WATCHDOG         = 0x50c0

        .area _HEADER (ABS)
        .org 0
reset::
        ld      sp, #0x4fc0             ; below the sprite registers
        im      1
        ld      hl, #0x4000             ; A real board's RAM powers on with anything in it.
1$:     ld      (hl), #0
        ld      (WATCHDOG), a
        inc     hl
        bit     4, h
        jr      z, 1$

        ld      bc, #l__INITIALIZER     ; Give C's variables their first values.
        ld      a, b
        or      c
        jr      z, 2$
        ld      hl, #s__INITIALIZER
        ld      de, #s__INITIALIZED
        ldir
2$:     call    initialise_statics
        call    _main
        rst     0

        .org 0x38
        jp      vblank

        .area _CODE
vblank::
        push    af
        xor     a
        ld      (INTERRUPT_ENABLE), a   ; Only this withdraws the request.
        pop     af
        ret

_wait_for_frame::
        ld      a, #1
        ld      (INTERRUPT_ENABLE), a
        ld      (WATCHDOG), a           ; Without this for 16 frames, the board resets.
        ei
        halt
        ret

; These lie in ROM, in this order, and then those in RAM.
        .area _HOME
        .area _INITIALIZER
        .area _GSINIT
initialise_statics:
        .area _GSFINAL
        ret
        .area _DATA
        .area _INITIALIZED
