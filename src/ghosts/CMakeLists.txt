waka_module(ghosts HOT PUBLIC waka_support $<TARGET_NAME_IF_EXISTS:waka_board>)
