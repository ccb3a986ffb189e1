; waka's test ROM for a real Pac-Man board. It goes in socket 6E, needs no other program chip, and uses only
; the letters, the digits and one sprite of the board's own graphics. docs/probe.md explains the screen.
;
;     pasmo probe.asm pacman.6e
;
; A number after an instruction is its length in T-states, where that matters.

tiles       equ 0x4000
colours     equ 0x4400
interrupt   equ 0x5000
watchdog    equ 0x50c0

signature   equ 0x4c00          ; holds `starving` while the watchdog is being timed
starved_for equ 0x4c02
reset_lines equ 0x4c03
ram_loop    equ 0x4c10
scratch     equ 0x4c20
stack       equ 0x4fc0

starving    equ 0xa55a
frame       equ 50688
blank       equ 0x40
white       equ 0x0f
ghost       equ 0x20 * 4
red         equ 0x01
vectors     equ 0x0d00
good_vector equ 0x10

; ---------------------------------------------------------------------------------------------------------
; Macros

; Points IX at that column and row of the screen, for rows 2 to 33.
at          macro column, row
            ld ix,tiles + 0x3a0 - 32 * (column) + (row) - 2
            endm

say         macro column, row, text
            local string, after
            at column, row
            ld hl,string
            call print
            jr after
string:     db text, 0
after:
            endm

; Clears the interrupt request, and allows the next one. 34 T.
rearm       macro
            xor a
            ld (interrupt),a
            inc a
            ld (interrupt),a
            endm

; Waits for VBLANK, and goes on with interrupts off. It leaves a return address on the stack.
next_vblank macro
            local after
            ld iy,after
            rearm
            ld (watchdog),a
            ei
            halt
after:
            endm

; ---------------------------------------------------------------------------------------------------------
; A reset. First count the lines until VBLANK, which tells where in the frame the CPU was let go.

            org 0
            di
            im 1
            ld sp,stack
            ld iy,first_vblank
            ld de,0
            rearm
            ei
count_line: inc de              ; 6
            ld b,12             ; 7
            djnz $              ; 151
            ld a,0              ; 7
            ld a,0              ; 7
            nop                 ; 4
            jp count_line       ; 10, and 192 in all

            ds 0x38 - $, 0xff
            jp (iy)             ; 8

first_vblank:
            ld (watchdog),a
            ld (reset_lines),de
            ld hl,(signature)
            ld de,starving
            or a
            sbc hl,de
            jr z,report

; The watchdog. RAM outlasts a reset, so count VBLANKs there until one comes. Give up at 99.
            call clear_screen
            say 1, 3, "TIMING THE WATCHDOG"
            ld hl,starving
            ld (signature),hl
            next_vblank
            ld (watchdog),a
            ld iy,starved
            ld hl,starved_for
            ld (hl),0
starve:     inc (hl)
            ld a,(hl)
            cp 99
            jr z,report
            ld sp,stack
            rearm
            ei
            halt
starved:    jr starve

; ---------------------------------------------------------------------------------------------------------

report:     ld sp,stack
            ld hl,0
            ld (signature),hl
            call clear_screen
            say 1, 2, "WAKA BOARD PROBE 1"
            say 1, 27, "WATCHDOG"
            at 17, 27
            ld a,(starved_for)
            call print_small
            say 1, 28, "RESET LINES"
            at 17, 28
            ld hl,(reset_lines)
            call print_decimal

; Wait states. A loop counts its turns in DE for one frame, so the frame's length gives its own.
waits       macro row, name, loop, address, length
            local counted
            say 1, row, name
            next_vblank
            ld sp,stack
            ld iy,counted
            ld hl,address
            ld de,0
            rearm
            ei
            jp loop
counted:    ld sp,stack
            at 12, row
            ld c,length
            call print_waits
            endm

            ld hl,empty_loop
            ld de,ram_loop
            ld bc,4
            ldir
            say 1, 4, "WAITS      TURNS   T"
            waits 5, "READ ROM", odd_read, 0, 23
            waits 6, "READ WORK", odd_read, scratch, 23
            waits 7, "READ TILE", odd_read, tiles, 23
            waits 8, "READ PORT", odd_read, interrupt, 23
            waits 9, "READ EVEN", even_read, scratch, 30
            waits 10, "WRITE WORK", odd_write, scratch, 23
            waits 11, "RUN IN RAM", ram_loop, 0, 16

; The interrupt's phase. Each frame's work lasts one T-state less than a frame, and ends in a row of INC E.
; So the interrupt comes after the second of them, ever closer to its end, until after four frames it just
; misses and comes after the third. One read of RAM in the frame after that, at a known distance from the
; first moment that can see the interrupt, puts off the next miss by a frame for each T-state that it waits.
woken       macro               ; 21 T have passed since the interrupted instruction ended
            ld sp,stack         ; 10
            rearm               ; 34
            ld (watchdog),a     ; 13
            inc l               ; 4
            ld a,e              ; 4
            cp 3                ; 7
            endm

go_round    macro handler, even_address, odd_address
            ld iy,handler       ; 14
            ld a,(even_address) ; 13
            ld a,(odd_address)  ; 13
            jp rest_of_frame    ; 10
            endm

phase       macro row, name, even_address, odd_address
            local seek, disturb, count, done
            say 1, row, name
            ld hl,16 * 256      ; H bounds the search, and L counts frames
            ld e,0
            ld iy,seek
            rearm
            ei
            halt
seek:       woken
            jp z,disturb        ; 10
            dec h               ; 4
            jp z,done           ; 10
            go_round seek, 0, 0
disturb:    ld l,-4             ; 7
            ld h,16             ; 7
            go_round count, even_address, odd_address
count:      woken
            jp z,done           ; 10
            dec h               ; 4
            jp z,done           ; 10
            go_round count, 0, 0
done:       at 17, row
            ld a,l
            call print_small
            endm

            say 1, 13, "WAITS AFTER INT"
            phase 14, "EVEN T", scratch, 0
            phase 15, "ODD T", 0, scratch

; What an undriven bus gives. The bits that were always 1 and those that ever were show if it varies.
floating    macro row, name, reader
            say 1, row, name
            ld iy,reader
            at 15, row
            call sample
            endm

            say 1, 17, "OPEN BUS     AND  OR"
            floating 18, "4800", read_gap
            floating 19, "4800 DIRECT", read_gap_directly
            floating 20, "50C0", read_50c0
            floating 21, "IN", read_port

; The vector register.
            say 1, 23, "VECTOR"
            say 1, 24, "KEPT BY IN"
            ld a,good_vector
            out (0),a
            in a,(0)
            at 17, 24
            call print_vector
            say 1, 25, "ANY PORT"
            ld a,good_vector + 0x20
            out (0),a
            ld a,good_vector
            out (0x55),a
            at 17, 25
            call print_vector

; The sprites, in a column, all at the same distance from the side. The bars of an E on either side of each
; make a ruler.
            ld b,0
sprite:     ld a,b
            add a,a
            ld e,a
            ld d,0
            ld hl,0x4ff0
            add hl,de
            ld (hl),ghost
            inc hl
            ld (hl),red
            add a,b             ; three rows for each
            ld c,a
            ld hl,0x5060
            add hl,de
            ld (hl),239 - 8 * 25
            inc hl
            add a,a
            add a,a
            add a,a
            neg
            add a,272 - 8 * 5
            ld (hl),a
            at 23, 5
            ld e,c
            add ix,de
            ld (ix),b
            ld a,'E'
            ld (ix - 32),a
            ld (ix - 31),a
            ld (ix - 128),a
            ld (ix - 127),a
            inc b
            bit 3,b
            jr z,sprite

            say 1, 31, "DONE"
finished:   ld (watchdog),a
            jr finished

; ---------------------------------------------------------------------------------------------------------
; The loops that are timed

odd_read:   inc de              ; 6
            ld a,(hl)           ; 7
            jp odd_read         ; 10

even_read:  inc de
            ld a,(hl)
            ld a,0              ; 7
            jp even_read

odd_write:  inc de
            ld (hl),a
            jp odd_write

empty_loop: inc de
            jp ram_loop

; 167 T have passed. The second INC E ends 50,687 T after the interrupted instruction did.
rest_of_frame:
            ld bc,1942          ; 10
spend:      dec bc              ; 26 a turn, less 5 for the last
            ld a,b
            or c
            jr nz,spend
            nop                 ; 4
            ld e,0              ; 7
            ei                  ; 4
            rept 16
            inc e               ; 4
            endm
            jr $

; ---------------------------------------------------------------------------------------------------------
; Reading an undriven bus

; Calls IY with BC from 8191 down to 0, which takes some twenty frames, and prints the AND and the OR of A.
sample:     ld bc,0x2000
            ld de,0xff00
sample_one: dec bc
            call call_iy
            ld l,a
            and d
            ld d,a
            ld a,l
            or e
            ld e,a
            ld (watchdog),a
            ld a,b
            or c
            jr nz,sample_one
            ld a,d
            call print_hex
            ld a,blank
            call put
            call put
            ld a,e
            jp print_hex

call_iy:    jp (iy)

read_gap:   ld a,b
            and 3
            or 0x48
            ld h,a
            ld l,c
            ld a,(hl)
            ret

; Another byte was last on the bus before this read.
read_gap_directly:
            ld a,(0x4800)
            ret

read_50c0:  ld a,c
            or 0xc0
            ld l,a
            ld h,0x50
            ld a,(hl)
            ret

read_port:  in a,(c)
            ret

; Takes one interrupt in mode 2, and prints 1 if the vector register held `good_vector`.
print_vector:
            ld a,vectors / 256
            ld i,a
            im 2
            rearm
            ld (watchdog),a
            ei
            halt
            im 1
            jp print_small

; ---------------------------------------------------------------------------------------------------------
; Printing, at IX

clear_screen:
            ld hl,tiles
            ld a,blank
            call fill_1k
            ld a,white
            call fill_1k
            ld hl,0x5060
            ld b,16
hide:       ld (hl),0
            inc hl
            djnz hide
            ret

fill_1k:    ld c,4
fill_page:  ld (hl),a
            inc l
            jr nz,fill_page
            inc h
            dec c
            jr nz,fill_page
            ld (watchdog),a
            ret

; The string at HL.
print:      ld a,(hl)
            or a
            ret z
            cp ' '
            jr nz,printable
            ld a,blank
printable:  call put
            inc hl
            jr print

; A letter is its ASCII code, and a digit its own value.
put:        cp 'A' - 1
            jr nc,letter
            and 15
letter:     ld (ix),a
            push de
            ld de,-32
            add ix,de
            pop de
            ret

print_hex:  push af
            rrca
            rrca
            rrca
            rrca
            call hex_digit
            pop af
hex_digit:  and 15
            add a,'0'
            cp '9' + 1
            jr c,put
            add a,'A' - '9' - 1
            jr put

; DE turns of a loop that lasts C T-states without waits: prints DE, and then the waits in a turn.
print_waits:
            push bc
            push de
            ld a,blank
            call put
            ex de,hl
            call print_decimal
            pop de
            pop bc
            ld h,d
            ld l,e
            srl h
            rr l
            ld a,c
            ld bc,frame
            add hl,bc           ; half a turn more, to round the quotient
            neg
            dec a
divide:     inc a
            or a
            sbc hl,de
            jr nc,divide

; A, or HL, in four places.
print_small:
            ld l,a
            ld h,0
print_decimal:
            ld c,blank
            ld de,-1000
            call digit
            ld de,-100
            call digit
            ld de,-10
            call digit
            ld a,l
            add a,'0'
            jr put

; C is what a zero prints as.
digit:      ld a,'0' - 1
subtract:   inc a
            add hl,de
            jr c,subtract
            sbc hl,de
            cp '0'
            jr nz,shown
            ld a,c
            jr put
shown:      ld c,'0'
            jr put

; ---------------------------------------------------------------------------------------------------------
; Mode 2. The table holds only 0c and 0f, so even an odd vector leads to one of four places, and only
; `good_vector` to the first. Each returns to the instruction after the HALT.

            ds 0x0c0c - $, 0xff
            ld a,1
            ret
            xor a               ; at 0c0f
            ret

            ds vectors - $, 0xff
            ds good_vector, 0x0f
            db 0x0c, 0x0c
            ds vectors + 257 - $, 0x0f

            ds 0x0f0c - $, 0xff
            nop
            nop
            nop
            xor a               ; at 0f0f
            ret

            ds 0x1000 - $, 0xff
