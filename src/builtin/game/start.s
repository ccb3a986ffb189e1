; Power-on, the VBLANK handler and the main loop.
;
; SDCC passes a first argument in A (8 bits) or HL (16), and a second in L or DE. Results come back in
; A or DE. A routine must keep IX, and may change any other register.

        .module start

STACK_TOP       = 0x4fe0
WORK_RAM        = 0x4c00
RAM_BLOCK_SIZE  = 0x400
BLANK_TILE      = 0x40
NO_TASK         = 0xff

        .area _HEADER (ABS)
        .org 0x0000

_reset::                                ; power-on entry
        di
        ld      sp, #STACK_TOP
        ld      hl, #WORK_RAM
        xor     a
        ld      (_interrupt_enable), a
        ld      (_sound_enable), a
1$:     ld      (hl), a                 ; No calls yet: this wipes the stack too.
        inc     l
        jr      nz, 1$
        inc     h
        bit     4, h
        jr      z, 1$

        ld      hl, #_colour_ram
        ld      bc, #RAM_BLOCK_SIZE - 1
        call    fill
        ld      hl, #_tile_ram
        ld      bc, #RAM_BLOCK_SIZE - 1
        ld      a, #BLANK_TILE
        call    fill
        ld      hl, #_task_queue
        ld      (_task_write_pointer), hl
        ld      (_task_read_pointer), hl
        ld      bc, #64 - 1
        ld      a, #NO_TASK
        call    fill
        call    _power_on

        im      2                       ; The CPU finds the handler through the word at I * 256 + port 0.
        ld      a, #>interrupt_vector
        ld      i, a
        ld      a, #<interrupt_vector
        out     (0), a
        ld      a, #1
        ld      (_interrupt_enable), a
        ei
        jp      idle_loop

        .org 0x007e
interrupt_vector::                      ; word: the address of the handler
        .dw     vblank_handler

        .area _CODE

; Writes A to BC + 1 bytes from HL.
fill::
        ld      (_watchdog), a
        ld      (hl), a
        ld      d, h
        ld      e, l
        inc     de
        ldir
        ret

vblank_handler::                        ; runs all game logic, once a frame
        push    af
        push    bc
        push    de
        push    hl
        push    iy
        xor     a
        ld      (_interrupt_enable), a  ; Only this withdraws the request.
        ld      (_watchdog), a
        call    show_sprites            ; First, while the beam is off the screen.
        call    _run_frame
        ld      a, #1
        ld      (_interrupt_enable), a
        pop     iy
        pop     hl
        pop     de
        pop     bc
        pop     af
        ei
        ret

idle_loop::                             ; waits for a task; 37 T-states a turn
        ld      hl, (_task_read_pointer)
        ld      a, (hl)
        or      a
        jp      m, idle_loop

run_task::                              ; takes the next task off the queue
        add     a, a
        ld      e, a
        ld      d, #0
        ld      (hl), #NO_TASK
        inc     l
        ld      c, (hl)
        call    next_queue_entry
        ld      (_task_read_pointer), hl
        ld      hl, #task_table
        add     hl, de
        ld      e, (hl)
        inc     hl
        ld      d, (hl)
        ex      de, hl
        ld      a, c
        call    call_hl
        jr      idle_loop

call_hl::
        jp      (hl)

task_table::                            ; a routine for each task; it gets the argument in A
        .dw     _aim_blinky, _aim_pinky, _aim_inky, _aim_clyde, _aim_blue_ghost

_queue_task::                           ; appends task A with argument L
        ld      c, l
        ld      hl, (_task_write_pointer)
        ld      (hl), a
        inc     l
        ld      (hl), c
        call    next_queue_entry
        ld      (_task_write_pointer), hl
        ret

; Moves HL on from an entry's last byte. The queue ends with its page.
next_queue_entry::
        inc     l
        ret     nz
        ld      l, #<_task_queue
        ret

; The linker lays areas out in the order in which it first meets them: these in ROM, then those in RAM.
        .area _HOME
        .area _INITIALIZER
        .area _GSINIT
        .area _GSFINAL
        .area _DATA
        .area _INITIALIZED
