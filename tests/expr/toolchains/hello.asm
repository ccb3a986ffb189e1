; For pasmo and z80asm. LIVES has the value of main_loop's address.
LIVES:      equ 3
STEP:       equ 5
score:      equ 0x4c00
            org 0
start:      ld sp,0x4fc0
main_loop:  ld a,LIVES
            ld (score),a
            jr main_loop
