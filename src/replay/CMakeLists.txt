waka_module(replay HOT PUBLIC waka_board waka_ghosts waka_roms)
