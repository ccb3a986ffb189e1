        .area _HEADER (ABS)
        .org 0
        ld      sp, #0x4fc0
        ld      a, #1
        ld      (0x5000), a
        im      1
        ei
        jp      _main

        .org 0x38
        push    af
        xor     a
        ld      (0x5000), a
        ld      (0x50c0), a
        inc     a
        ld      (0x5000), a
        pop     af
        ei
        ret

        .area _CODE
        .area _HOME
        .area _DATA
