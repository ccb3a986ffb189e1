; Power-on and the interrupt. The game itself is in main.s.

        .module start
        .include "board.inc"

        .area _HEADER (ABS)
        .org 0
reset::
        ld      sp, #0x4fc0             ; below the sprite registers
        im      1
        ld      hl, #TILE_RAM           ; A real board's RAM powers on with anything in it.
1$:     ld      (hl), #0
        ld      (WATCHDOG), a
        inc     hl
        bit     4, h
        jr      z, 1$
        jp      main

        .org 0x38
        jp      vblank

        .area _CODE
vblank::
        push    af
        xor     a
        ld      (INTERRUPT_ENABLE), a   ; Only this withdraws the request.
        pop     af
        ret

; Sleeps until the beam leaves the screen, which it does 60.6 times a second.
wait_for_frame::
        ld      a, #1
        ld      (INTERRUPT_ENABLE), a
        ld      (WATCHDOG), a           ; Without this for 16 frames, the board resets.
        ei
        halt
        ret

        .area _DATA
