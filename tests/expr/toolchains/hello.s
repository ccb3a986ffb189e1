; For GNU as.
            .text
            .globl start
start:      ld sp,0x4fc0
main_loop:  ld a,3
            ld (score),a
            jr main_loop
            .bss
score:      .space 1
