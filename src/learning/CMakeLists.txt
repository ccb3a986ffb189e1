waka_module(learning HOT PUBLIC waka_automation)
