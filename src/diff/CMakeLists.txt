waka_module(diff HOT PUBLIC waka_expr waka_replay PRIVATE waka_debug)
