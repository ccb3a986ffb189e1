; See steering.h. Every choice of every ghost passes one of two pairs of labels, which suit breakpoints:
;
;   choose_direction         HL tile, DE target, A incoming direction    direction_chosen         A result
;   choose_random_direction  HL tile, A incoming direction               random_direction_chosen  A result
;
; At all four, choosing_ghost holds the ghost's number. Nothing else runs this code.

        .module steering

        .area _DATA

choice_tile::   .ds 2                   ; pair: the tile being decided
way_behind::    .ds 1                   ; the direction that is not allowed
best_distance:: .ds 2                   ; word: the least squared distance so far

        .area _CODE

RANDOM_INDEX_MASK = 0x1fff

; Makes ghost A the one that chooses: HL is its look-ahead tile and A its direction. Keeps DE.
begin_choice::
        ld      (_choosing_ghost), a
        ld      c, a
        ld      b, #0
        ld      hl, #_ghost_direction
        add     hl, bc
        ld      a, (hl)
        ld      hl, #_ghost_look_ahead
        add     hl, bc
        add     hl, bc
        ld      c, (hl)
        inc     hl
        ld      h, (hl)
        ld      l, c
        ret

; Sets the zero flag if direction B is open, and then HL is the tile that lies that way. Keeps BC.
try_way::
        ld      a, (way_behind)
        cp      b
        jr      nz, 1$
        or      #1
        ret
1$:     ld      e, b
        ld      d, #0
        ld      hl, #_direction_vectors
        add     hl, de
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ld      hl, (choice_tile)
        jp      _is_wall_beside

_steer_toward::                         ; ghost A, target DE
        call    begin_choice
choose_direction::                      ; HL tile, DE target, A incoming direction
        ld      (choice_tile), hl
        ld      (_last_target), de
        ld      c, a                    ; C is the best way so far. With none open, the ghost goes on.
        xor     #2
        ld      (way_behind), a
        ld      hl, #0xffff
        ld      (best_distance), hl
        ld      b, #3                   ; Up, left, down, right: an earlier way wins a tie.
1$:     call    try_way
        jr      nz, 2$
        ld      de, (_last_target)
        call    _squared_distance
        ld      hl, (best_distance)
        scf
        sbc     hl, de
        jr      c, 2$
        ld      (best_distance), de
        ld      c, b
2$:     dec     b
        jp      p, 1$
        ld      a, c
direction_chosen::                      ; A is the result
        ret

_steer_at_random::                      ; ghost A
        call    begin_choice
choose_random_direction::               ; HL tile, A incoming direction
        ld      (choice_tile), hl
        xor     #2
        ld      (way_behind), a
        call    next_random
        ld      c, #4
1$:     and     #3
        ld      b, a
        call    try_way
        ld      a, b
        jr      z, random_direction_chosen
        inc     a                       ; Clockwise.
        dec     c
        jr      nz, 1$
        ld      a, (way_behind)
        xor     #2
random_direction_chosen::               ; A is the result
        ret

next_random::                           ; advances rng_index; A is the program byte there
        ld      hl, (_rng_index)
        ld      d, h
        ld      e, l
        add     hl, hl
        add     hl, hl
        add     hl, de
        inc     hl
        ld      a, h
        and     #>RANDOM_INDEX_MASK
        ld      h, a
        ld      (_rng_index), hl
        ld      a, (hl)
        ret
