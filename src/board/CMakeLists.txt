waka_module(board HOT PUBLIC waka_z80 PRIVATE waka_z80_dispatch)
