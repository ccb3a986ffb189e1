waka_module(automation HOT PUBLIC waka_expr waka_replay PRIVATE waka_regress)
