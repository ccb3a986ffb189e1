; Decimal arithmetic, for which the Z80 has an instruction and C has no operator. See bcd.h.

        .module bcd
        .area _CODE

_add_to_score::                         ; adds the four digits in DE to the six at HL
        ld      a, (hl)
        add     a, e
        daa
        ld      (hl), a
        inc     hl
        ld      a, (hl)
        adc     a, d
        daa
        ld      (hl), a
        inc     hl
        ld      a, (hl)
        adc     a, #0
        daa
        ld      (hl), a
        ret

_add_bcd::                              ; A plus L, or 99 if that is more
        add     a, l
        daa
        ret     nc
        ld      a, #0x99
        ret

_subtract_bcd::                         ; A minus L
        sub     l
        daa
        ret
