; See motion.h. Each routine says which registers it keeps, for the callers in steering.s.

        .module motion
        .area _CODE

FIRST_WALL_TILE = 0xc0

_direction_vectors::                    ; pairs for right, down, left and up
        .dw     0xff00, 0x0001, 0x0100, 0x00ff

_position_to_tile::                     ; pixel pair in HL to tile pair in DE
        ld      a, l
        rrca
        rrca
        rrca
        and     #0x1f
        add     a, #0x20
        ld      e, a
        ld      a, h
        rrca
        rrca
        rrca
        and     #0x1f
        add     a, #0x1e
        ld      d, a
        ret

; Keeps BC and HL.
_tile_to_address::                      ; tile pair in HL to its tile RAM address in DE
        ld      a, h
        and     #0x1f
        add     a, #2                   ; The maze starts two columns into tile RAM.
        rrca
        rrca
        rrca
        ld      d, a
        and     #0xe0
        add     a, l
        sub     #0x20
        ld      e, a
        ld      a, d
        and     #0x07
        or      #>_tile_ram
        ld      d, a
        ret

_add_pairs::                            ; HL plus DE, byte by byte, to DE
        ld      a, l
        add     a, e
        ld      e, a
        ld      a, h
        add     a, d
        ld      d, a
        ret

; Keeps BC, and leaves the neighbour in HL and the answer in the zero flag too.
_is_wall_beside::                       ; A is 1 if tile HL plus vector DE is a wall
        call    _add_pairs
        ex      de, hl
        call    _tile_to_address
        ld      a, (de)
        add     a, #0x100 - FIRST_WALL_TILE
        sbc     a, a
        and     #1
        ret

; Keeps BC.
_squared_distance::                     ; of the pairs in HL and DE, to DE
        ld      a, h
        sub     d
        ld      d, a
        push    af
        ld      a, l
        sub     e
        call    square_difference
        ex      de, hl
        pop     af
        call    square_difference
        add     hl, de
        ex      de, hl
        ret

; A and the carry are what a subtraction left. Squares it into HL.
square_difference::
        jr      nc, 1$
        neg
1$:     add     a, #<squares
        ld      l, a
        adc     a, #>squares
        sub     l
        ld      h, a
        ld      a, (hl)
        inc     h
        ld      h, (hl)
        ld      l, a
        ret

squares::                               ; of 0-255: the low bytes, then the high ones
n = 0
        .rept   256
        .db     <(n * n)
n = n + 1
        .endm
n = 0
        .rept   256
        .db     >(n * n)
n = n + 1
        .endm

; The pattern is two words, the high one first, and does not cross a page.
_take_step::                            ; rotates the speed pattern at HL; A is the bit that came out
        inc     l
        ld      a, (hl)
        rlca
        inc     l
        rl      (hl)
        inc     l
        rl      (hl)
        dec     l
        dec     l
        dec     l
        rl      (hl)
        inc     l
        rl      (hl)
        and     #1
        ret
