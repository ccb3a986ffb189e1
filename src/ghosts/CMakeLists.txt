waka_module(ghosts HOT PUBLIC waka_board waka_host)
