waka_module(expr HOT PUBLIC waka_support waka_ghosts $<TARGET_NAME_IF_EXISTS:waka_board> $<TARGET_NAME_IF_EXISTS:waka_roms>)
waka_embed(waka_expr pacman_symbols pacman.sym)
