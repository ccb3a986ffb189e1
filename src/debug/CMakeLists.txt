waka_module(debug HOT PUBLIC waka_expr waka_ghosts waka_lab waka_replay waka_z80 PRIVATE waka_media)
