waka_module(search HOT PUBLIC waka_replay waka_expr)
