waka_module(expr HOT PUBLIC waka_board waka_ghosts waka_roms)
waka_embed(waka_expr pacman_symbols pacman.sym)
