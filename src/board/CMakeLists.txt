waka_module(board HOT PUBLIC waka_z80)
