include "pad.inc"
max_hp: equ 3 ; a constant
here = $
empty:
spin ld a,max_hp
 .include x
