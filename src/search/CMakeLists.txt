waka_module(search HOT PUBLIC waka_replay waka_expr waka_ghosts waka_media)
