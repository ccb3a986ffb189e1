waka_module(lab PUBLIC waka_ghosts waka_replay)
