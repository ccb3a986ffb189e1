; The stick steers a fish, which makes a sound at each turn.
; The debugger knows the labels that end in two colons.

        .module main
        .include "board.inc"

FISH_SPRITE = 3
TEXT_COLOUR = 1                         ; rows of art/palette.png
FISH_COLOUR = 2

        .area _DATA
fish_x::        .ds 1
fish_y::        .ds 1
fish_dir::      .ds 1
volume::        .ds 1
frames::        .ds 1

        .area _CODE
main::
        ld      a, #104
        ld      (fish_x), a
        ld      a, #136
        ld      (fish_y), a
        ld      hl, #TILE_RAM + 0x40 + 32 * (27 - 7) + 6 - 2
        ld      de, #title
        call    print
        xor     a
        ld      (VOICE_WAVE), a
        inc     a
        ld      (SOUND_ENABLE), a
main_loop::
        call    wait_for_frame
        call    show                    ; first, while the beam is off the screen
        call    steer
        call    fade
        ld      hl, #frames
        inc     (hl)
        jr      main_loop

; Writes the text at DE to the tiles from HL.
print::
        ld      a, (de)
        or      a
        ret     z
        ld      (hl), a
        set     2, h                    ; the same place in COLOUR_RAM
        ld      (hl), #TEXT_COLOUR
        ld      bc, #-32 - 0x400
        add     hl, bc
        inc     de
        jr      print

show::
        ld      a, (frames)
        rrca
        and     #4                      ; picture 0 or 1
        ld      b, a
        ld      a, (fish_dir)
        cp      #LEFT
        ld      a, b
        jr      nz, 1$
        or      #MIRROR_LEFT_RIGHT
1$:     ld      (SPRITE_LOOKS + 2 * FISH_SPRITE), a
        ld      a, #FISH_COLOUR
        ld      (SPRITE_LOOKS + 2 * FISH_SPRITE + 1), a
        ld      hl, #fish_x
        ld      a, #239
        sub     (hl)
        ld      (SPRITE_PLACES + 2 * FISH_SPRITE), a
        inc     hl
        ld      a, #272 - 256
        sub     (hl)
        ld      (SPRITE_PLACES + 2 * FISH_SPRITE + 1), a
        ret

steer::
        ld      a, (IN0)
        cpl
        and     #UP | LEFT | RIGHT | DOWN
        ret     z
        ld      b, a
        ld      hl, #fish_dir
        cp      (hl)
        ld      (hl), a
        call    nz, beep
        ld      hl, #fish_x
        bit     1, b
        jr      z, 1$
        dec     (hl)
1$:     bit     2, b
        jr      z, 2$
        inc     (hl)
2$:     inc     hl
        bit     0, b
        jr      z, 3$
        dec     (hl)
3$:     bit     3, b
        ret     z
        inc     (hl)
        ret

; The pitch depends on A.
beep::
        ld      (VOICE_FREQUENCY + 2), a
        ld      a, #1
        ld      (VOICE_FREQUENCY + 3), a
        ld      a, #15
        ld      (volume), a
        ret

fade::
        ld      a, (volume)
        ld      (VOICE_VOLUME), a
        or      a
        ret     z
        dec     a
        ld      (volume), a
        ret

title:: .asciz  "STEER THE FISH"
