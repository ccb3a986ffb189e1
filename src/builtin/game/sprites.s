; Hands the six actors to sprites 1-6, the ones that a real board has time to draw: the four ghosts, pacman
; and the treasure. It must be done before the beam reaches the picture, 7,680 T-states into the frame.

        .module sprites
        .area _CODE

; With these added, a sprite is centred on its position. The board draws sprites 1 and 2 a pixel to the left.
H_OFFSET        = 7
V_OFFSET        = 8
BOTH_MIRRORS    = 3

        .macro  place position, sprite, h_offset
        ld      hl, (position)
        ld      a, h
        add     a, #h_offset
        ld      e, a
        ld      a, #V_OFFSET
        sub     l
        ld      d, a
        ld      (_sprite_positions + 2 * sprite), de
        .endm

show_sprites::                          ; copies the actors' looks and positions to the hardware
        ld      hl, #_looks
        ld      de, #_sprite_attributes + 2
        ld      bc, #12
        ldir
        ld      a, (_screen_is_turned)
        or      a
        jr      nz, show_turned_sprites
        place   _ghost_position, 1, H_OFFSET-1
        place   _ghost_position+2, 2, H_OFFSET-1
        place   _ghost_position+4, 3, H_OFFSET
        place   _ghost_position+6, 4, H_OFFSET
        place   _pacman_position, 5, H_OFFSET
        place   _treasure_position, 6, H_OFFSET
        ret

; The flip latch turns only the tiles, so the sprites are moved and mirrored here.
show_turned_sprites::
        ld      hl, #_sprite_attributes + 2
        ld      b, #6
1$:     ld      a, (hl)
        xor     #BOTH_MIRRORS
        ld      (hl), a
        inc     l
        inc     l
        djnz    1$
        ld      hl, #_ghost_position    ; Pacman's position follows the ghosts'.
        ld      de, #_sprite_positions + 2
        ld      bc, #2 << 8 | (H_OFFSET - 1)
        call    place_turned
        ld      bc, #3 << 8 | H_OFFSET
        call    place_turned
        ld      hl, #_treasure_position
        inc     b

; Places B sprites, from the positions at HL to the registers at DE, with C for their H_OFFSET.
place_turned::
        ld      a, (hl)
        add     a, #V_OFFSET
        inc     e
        ld      (de), a
        inc     hl
        ld      a, c
        sub     (hl)
        dec     e
        ld      (de), a
        inc     hl
        inc     e
        inc     e
        djnz    place_turned
        ret
